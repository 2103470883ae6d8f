import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { EditorDocument, InputMap } from '../../components/runtime.js';

const text = readFileSync('test/stored/input-map-1.json', 'utf8');
const overrides = JSON.parse(readFileSync('test/stored/input-overrides-1.json', 'utf8'));
const open = () => EditorDocument.fromText(text, { schema: { $ref: 'gizmokit:input-map' } });

describe('a stored input map of version 1', () => {
  it('opens whole and valid, and saves unchanged', () => {
    const store = open();
    expect([store.issues, store.serialize()]).to.eql([[], text]);
  });

  it('has an issue for each binding that `InputMap` refuses', () => {
    const faults = { '/jump/bindings/0': 'a', '/fire/bindings/0': 'pad:leftStick', '/move/bindings/1': 'Space' };
    for (const [path, binding] of Object.entries(faults)) {
      const store = open();
      store.set(`/actions${path}`, binding);
      expect(store.issues.map((issue) => issue.path)).to.eql([`/actions${path}`]);
      expect(() => new InputMap(store.value)).to.throw();
    }
  });

  it('plays as it did, with stored overrides of version 1', () => {
    const map = Object.assign(new InputMap(JSON.parse(text)), { overrides });
    map.set('pad:leftStick', { x: 0.75, y: 0 });
    map.set('KeyJ', 1);
    map.advance(0);
    expect([map.vector('move'), map.held('jump'), map.overrides]).to.eql([{ x: 0.5, y: 0 }, true, overrides]);
  });
});
