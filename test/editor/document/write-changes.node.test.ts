import { expect } from 'chai';
import { describe, it } from 'node:test';
import { AnimatorEdits } from '../../../components/editor/timeline/model/animator-edits.js';
import { EditorDocument } from '../../../components/editor/document/model/editor-document.js';
import { writeChanges } from '../../../components/editor/document/model/write-changes.js';

/** The edits that some work makes, as text. */
function editsOf(value, work) {
  const store = new EditorDocument(value);
  const edits = [];
  store.watch((change) => edits.push(...change.edits.map(({ op, path }) => `${op} ${path}`)));
  work(store);
  return { edits, value: store.value };
}

describe('writing the changes of a value', () => {
  const cases = [
    [{ a: 1, b: 2, c: 3 }, { a: 1, b: 5, d: 3 }, ['set /b', 'remove /c', 'add /d']],
    [[{ x: 0 }, { x: 16 }], [{ x: 16 }, { x: 32 }], ['set /0/x', 'set /1/x']],
    [[0, 16], [16, 0], ['set /0', 'set /1']],
    [['a', 'b', 'c'], ['a', 'c'], ['remove /1']],
    [['a'], ['a', 'b', 'c'], ['add /1', 'add /2']],
    [[{ x: 0 }, { x: 16 }], [{ x: 16 }, { x: 0 }], ['set ']],
  ]; // prettier-ignore
  for (const [before, value, edits] of cases) {
    it(`turns ${JSON.stringify(before)} into ${JSON.stringify(value)}`, () => {
      expect(editsOf(before, (store) => writeChanges(store, '', value))).to.eql({ edits, value });
    });
  }

  it('refuses what JSON cannot hold', () => {
    const store = new EditorDocument({ a: {}, b: [1] });
    expect(() => writeChanges(store, '/a', new Map())).to.throw('/a is a Map');
    expect(() => writeChanges(store, '/b', [undefined])).to.throw('/b/0 is undefined');
  });
});

describe("the timeline's edits", () => {
  const event = (name, progress) => ({ name, progress });
  const state = { name: 's', motion: { type: 'timed', duration: 1 }, events: [event('a', 0), event('b', 0.5)] };
  const edit = (work) =>
    editsOf({ eventNames: ['a', 'b'], states: [state] }, (store) => work(new AnimatorEdits(store, '', null))).edits;

  it('add, remove and rename items, and set no list', () => {
    const events = '/states/0/events';
    expect(edit((edits) => edits.addEvents(0, [event('b', 0.6), event('c', 0.7)]))).to.eql([
      `add ${events}/2`,
      `add ${events}/3`,
      'add /eventNames/2',
    ]);
    expect(edit((edits) => edits.removeEvents(0, new Set([0, 1])))).to.eql([
      `remove ${events}/1`,
      `remove ${events}/0`,
    ]);
    expect(edit((edits) => edits.renameEvents('b', 'a'))).to.eql([`set ${events}/1/name`, 'remove /eventNames/1']);
  });

  it('sort events with their comments and the selection', () => {
    const textOf = (...lines) =>
      `{ "states": [{ "motion": { "type": "timed", "duration": 1 }, "events": [\n${lines.join('')}] }] }`;
    const line = (progress, note) => `{ "progress": ${progress} }, // ${note}\n`;
    const store = EditorDocument.fromText(textOf(line(0.1, 'a'), line(0.2, 'b'), line(0.3, 'c'), line(0.4, 'd')));
    const edits = new AnimatorEdits(store, '', null);
    store.select(['/states/0/events/0', '/states/0/events/1']);
    edits.replaceEvents(0, new Map([0.5, 0.6].map((progress, index) => [index, { progress }])));
    edits.sortEvents(0);
    expect(store.serialize()).to.equal(textOf(line(0.3, 'c'), line(0.4, 'd'), line(0.5, 'a'), line(0.6, 'b')));
    expect(store.selection).to.eql(['/states/0/events/2', '/states/0/events/3']);
  });
});
