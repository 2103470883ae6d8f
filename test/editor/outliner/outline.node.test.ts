import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { UNTRANSLATED } from '../../../components/core/model/translation.js';
import { EditorDocument } from '../../../components/editor/document/model/editor-document.js';
import { thingLinkOf } from '../../../components/editor/handles/model/thing-link.js';
import { Branch, thingAt } from '../../../components/editor/outliner/model/branch.js';
import { Outline } from '../../../components/editor/outliner/model/outline.js';
import { addThing, itemsOf, moveItems } from '../../../components/editor/outliner/model/thing-edits.js';
import { namesOf, renamedKey } from '../../../components/editor/outliner/model/thing-names.js';
import { holds } from '../../support/property.js';
import { at, level, schema } from './level.js';

function outlineOf(value, schema, path = '') {
  const outline = new Outline(new EditorDocument(value, { schema }), path);
  outline.store.watch((change) => outline.follow(change));
  return outline;
}

const linesOf = ({ rows }) => rows.map((node) => '-'.repeat(node.level - 1) + namesOf(node, UNTRANSLATED).name);

const layer = {
  properties: {
    layers: { type: 'array', items: { $ref: '#/$defs/layer' } },
    objects: { type: 'array', items: { type: 'object', 'x-handle': { kind: 'point' } } },
    tiles: { 'x-hidden': true, items: { 'x-handle': true } },
  },
};
const mapSchema = { $defs: { layer }, $ref: '#/$defs/layer' };
const map = {
  layers: [
    { name: 'Ground', tiles: [at(1)] },
    {
      name: 'Town',
      layers: [
        {
          name: 'Folk',
          objects: [
            { id: 7, name: '', ...at(1) },
            { id: 8, type: 'Elder', ...at(2) },
          ],
        },
      ],
    },
    { name: 'Spare', objects: [] },
  ],
};

describe('the things of a document', () => {
  it('are the items and top-level objects that hold a handle, and an empty list of them has a row', () => {
    expect(linesOf(outlineOf(level, schema))).to.eql(['Hero', 'Foes', '-Gloop', '-Flap', '-Slime', 'Torches']);
  });

  it('are found by their vectors where there is no schema', () => {
    const value = { spawn: at(1), size: [4, 3], walls: [[at(0), at(1)]], coins: [at(5)], loot: [{ gold: 1 }] };
    expect(linesOf(outlineOf(value))).to.eql(['Spawn', 'Walls', '-Walls [0]', 'Coins', '-Coins [0]']);
    expect(linesOf(outlineOf(value, undefined, '/coins'))).to.eql(['Coins [0]']);
  });

  it('nest as layers do, without the hidden lists and with the empty layers', () => {
    expect(linesOf(outlineOf(map, mapSchema))).to.eql(['Layers', '-Town', '--Folk', '---Folk 7', '---Elder', '-Spare']);
  });

  it('own the points and the named rows inside them', () => {
    const fields = {
      'x-rows': { label: 'name', value: 'value' },
      items: { properties: { value: { 'x-handle': true } } },
    };
    const store = new EditorDocument([{ fields: [{ name: 'goal', value: at(1) }] }], {
      schema: { items: { properties: { fields } } },
    });
    expect(thingAt(Branch.at(store, ''), '/0/fields/0/value')).to.equal('/0');
    const root = Branch.at(new EditorDocument(level, { schema }), '');
    expect(['/foes/0/patrol/1/x', '/hero/at', '/music/volume', '/foes'].map((path) => thingAt(root, path))).to.eql([
      '/foes/0',
      '/hero',
      undefined,
      undefined,
    ]);
  });

  it('are not looked for again during a drag', () => {
    const outline = outlineOf(level, schema);
    const { rows } = outline;
    outline.store.set('/foes/0/at/x', 5);
    expect(outline.rows).to.equal(rows);
  });

  it('are searched by name and type, also in folded rows, whose folds come back', () => {
    const outline = outlineOf(level, schema);
    outline.setOpen(outline.nodeAt('/foes'), false);
    outline.query = 'SLI';
    expect(linesOf(outline)).to.eql(['Foes', '-Gloop', '-Slime']);
    outline.query = '';
    expect(linesOf(outline)).to.eql(['Hero', 'Foes', 'Torches']);
  });

  it('keep their flags through moves, and through a delete and its undo', () => {
    const { store } = outlineOf(level, schema);
    const link = thingLinkOf(store);
    link.set('hidden', ['/foes/0'], true);
    expect(store.canUndo).to.equal(false);
    store.move('/foes/0', '/foes/2');
    store.set('/foes/2/at/x', 1);
    store.remove('/foes/2');
    store.undo();
    expect(['/foes/0/at', '/foes/2/patrol/1'].map((path) => link.isHidden(path))).to.eql([false, true]);
  });
});

describe('an edit of things', () => {
  it('renames in the property that names the thing, and never spoils a vector', () => {
    const keyOf = (item, items) => renamedKey(outlineOf([item], items && { items }).nodeAt('/0').branch);
    const fixed = { 'x-handle': true, properties: { id: { readOnly: true } } };
    expect([
      keyOf({ label: 'a', at: at(0) }),
      keyOf({ at: at(0) }),
      keyOf(at(0)),
      keyOf({ id: 'a', at: at(0) }, fixed),
    ]).to.eql(['label', 'name', undefined, undefined]);
  });

  it('adds an item that has a handle, even where that is optional', () => {
    const items = {
      type: 'object',
      required: ['hp'],
      properties: { hp: { type: 'number' }, at: schema.properties.torches.items },
    };
    const outline = outlineOf([], { type: 'array', items });
    addThing(outline.store, outline.root);
    expect([outline.store.value, linesOf(outline)]).to.eql([[{ hp: 0, at: at(0) }], ['[0]']]);
  });

  it('keeps to the limits of a list', () => {
    const outline = outlineOf([at(1), at(2)], { minItems: 2, items: { 'x-handle': true } });
    const first = new Set([outline.nodeAt('/0')]);
    expect([itemsOf(first, -1), itemsOf(first, 1)]).to.eql([[], [{ list: '', indexes: [0] }]]);
  });

  it('moves any items together to any gap', () => {
    const all = [0, 1, 2, 3, 4, 5];
    holds(
      fc.property(fc.subarray(all), fc.nat(6), (indexes, gap) => {
        const store = new EditorDocument(all);
        moveItems(store, { list: '', indexes }, gap);
        const others = all.filter((index) => !indexes.includes(index));
        expect(store.value).to.eql([...others.filter((i) => i < gap), ...indexes, ...others.filter((i) => i >= gap)]);
      }),
    );
  });
});
