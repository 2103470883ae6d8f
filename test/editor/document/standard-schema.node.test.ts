import { describe, it } from 'node:test';
import { expect } from 'chai';
import { z } from 'zod';
import * as mini from 'zod/mini';
import { EditorDocument } from '../../../components/runtime.js';

const issuesOf = (schema, value) =>
  new EditorDocument(value, { schema }).issues.map(({ path, message }) => `${path} ${message}`);
const range = z.object({ min: z.number(), max: z.number() });
const ordered = ({ min, max }) => min <= max;

describe('a zod schema', () => {
  it('is read from its input side, and what JSON Schema cannot say may be anything', () => {
    const schema = z.object({
      size: z.string().transform(Number),
      speed: z.number().default(2),
      extra: z.custom(() => true),
      code: z.string().regex(/^[\w-.]a$/i),
    });
    expect(issuesOf(schema, { size: '3', extra: [1], code: '-A' })).to.eql([]);
    expect(issuesOf(schema, { size: 3, extra: 1, code: 'no' })).to.have.length(2);
  });

  it('lists a refinement, and a fault that both find once', () => {
    const ai = z.discriminatedUnion('type', [
      z.object({ type: z.enum(['a', 'b']) }),
      z.object({ type: z.literal('c') }),
    ]);
    const schema = z.strictObject({
      range: range.refine(ordered, { message: 'Too low', path: ['max'] }),
      hp: z.int().positive(),
      name: z.string(),
      ai: ai.nullable(),
    });
    expect(issuesOf(schema, { range: { min: 2, max: 1 }, hp: 0, ai: { type: 'd' }, stray: 1 })).to.have.members([
      '/name Required, but missing',
      '/hp Must be more than 0',
      '/ai Unknown type "d"',
      '/stray Not allowed here',
      '/range/max Too low',
    ]);
  });

  it('has no issue where zod has none', () => {
    const schema = z.object({
      link: z.url(),
      lives: z.number().catch(3),
      code: z
        .string()
        .regex(/^a/i)
        .regex(/[\w-.]$/i),
      hp: z.number(),
    });
    const value = { link: 'https://example.com/a b', code: 'AB', hp: 1 };
    expect(issuesOf(schema, value)).to.eql([]);
    expect(issuesOf(schema, { ...value, hp: 'a' })).to.eql(['/hp Must be a number, not "a"']);
  });

  it('never shows, even for a moment, an issue that zod overrules', () => {
    const store = new EditorDocument({ link: 'https://example.com' }, { schema: z.object({ link: z.url() }) });
    expect(store.shownIssues).to.eql([]);
    store.set('/link', 'https://example.com/a b');
    expect(store.shownIssues).to.eql([]);
    store.set('/link', 'a b');
    expect(store.issues.map(({ path }) => path)).to.eql(['/link']);
  });

  it("does not overrule one of the kit's formats inside it", () => {
    const schema = z.object({ fade: z.any().meta({ $ref: 'gizmokit:curve' }) });
    expect(issuesOf(schema, { fade: 1 })).to.eql(['/fade Must be a list, not 1']);
  });

  it('follows recursion, and keeps the keywords beside a $ref', () => {
    const node = z.object({
      hp: z.number(),
      get next() {
        return node.optional().meta({ title: 'Then' });
      },
    });
    const store = new EditorDocument({ hp: 1, next: { hp: 'a' } }, { schema: node });
    expect([store.issues.map(({ path }) => path), store.schemas.root.child('next').get('title')]).to.eql([
      ['/next/hp'],
      'Then',
    ]);
  });

  it('validates when issues is read or the user pauses, and never on each edit', (context) => {
    context.mock.timers.enable({ apis: ['setTimeout'] });
    let runs = 0;
    const store = new EditorDocument({ min: 0, max: 5 }, { schema: range.refine((value) => ++runs && ordered(value)) });
    const drawn = [store.shownIssues.length];
    store.subscribe(() => drawn.push(store.shownIssues.length));
    for (const min of [6, 7, 8]) store.set('/min', min);
    expect(runs).to.equal(1);
    context.mock.timers.tick(300);
    expect([runs, drawn]).to.eql([2, [0, 0, 0, 0, 1]]);
    store.set('/min', 1);
    expect([store.issues, runs]).to.eql([[], 3]);
  });

  it('tells of an asynchronous refinement when it is done, and shows one that throws', async () => {
    const store = new EditorDocument(1, { schema: z.number().refine(async () => false, 'Taken') });
    expect(store.issues).to.eql([]);
    await new Promise((resolve) => store.subscribe(resolve));
    expect(store.issues).to.eql([{ path: '', message: 'Taken' }]);
    const broken = new EditorDocument(1, { schema: z.number().refine(() => JSON.parse('')) });
    if (broken.issues.length === 0) await new Promise((resolve) => broken.subscribe(resolve));
    expect(broken.issues[0].message).to.include('JSON');
  });

  it('from zod/mini is refused with the cure', () => {
    expect(() => issuesOf(mini.object({}), {})).to.throw('Import from "zod" 4.2 or later, not "zod/mini"');
    expect(issuesOf(mini.toJSONSchema(mini.number()), 'a')).to.have.length(1);
  });
});

it('any Standard Schema that exports JSON Schema is a schema', () => {
  const schema = Object.assign(() => undefined, {
    '~standard': {
      version: 1,
      vendor: 'own',
      validate: () => ({ issues: [{ message: 'Odd', path: [{ key: 'a/b' }, 0] }] }),
      jsonSchema: { input: () => ({ required: ['c'] }) },
    },
  });
  expect(issuesOf(schema, { 'a/b': [1] })).to.eql(['/a~1b/0 Odd']);
});
