import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { EditorDocument, project25d, sortingOrder, unproject25d } from '../../components/runtime.js';

const text = readFileSync('test/stored/space-1.json', 'utf8');
const stored = JSON.parse(text);

describe('a stored space of version 1', () => {
  it('opens whole and valid, and saves unchanged', () => {
    const store = EditorDocument.fromText(text, { schema: { $ref: 'gizmokit:space' } });
    expect([store.value, store.issues, store.serialize()]).to.eql([stored, [], text]);
  });

  it('puts a position where it did, and in the same order', () => {
    expect(project25d({ x: 10, y: 20, z: 40 }, stored)).to.eql({ x: 36, y: 420 });
    expect(unproject25d({ x: 36, y: 420 }, { y: 20 }, stored)).to.eql({ x: 10, y: 20, z: 40 });
    expect([-100, 0, 300].map((z) => sortingOrder(z, stored))).to.eql([32767, 16383, -32768]);
  });
});
