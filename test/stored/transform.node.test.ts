import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { EditorDocument, project25d, sortingOrder, Transform25D } from '../../components/runtime.js';

const text = readFileSync('test/stored/transform-1.json', 'utf8');
const stored = JSON.parse(text);

describe('a stored transform of version 1', () => {
  it('opens whole and valid, and saves unchanged', () => {
    const store = EditorDocument.fromText(text, { schema: { items: { $ref: 'gizmokit:transform' } } });
    expect([store.value, store.issues, store.serialize()]).to.eql([stored, [], text]);
  });

  it('is drawn where it was, mirrored, and written back as it came', () => {
    const things = stored.map((data) => new Transform25D(data));
    expect(things.map((thing) => [project25d(thing), sortingOrder(thing.z), thing.scaleX])).to.eql([
      [{ x: 240.5, y: -185 }, 16383, -1.5],
      [{ x: -30, y: -500 }, -32768, 2],
      [{ x: 3, y: -2 }, 32767, 1],
    ]);
    const [full, locked, bare] = stored;
    expect(things.map((thing) => thing.toJSON())).to.eql([
      full,
      locked,
      { ...bare, scale: 1, facing: 'right', floorLocked: false },
    ]);
  });
});
