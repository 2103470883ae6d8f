// Every later version must open this file, so it is never edited.
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { Burst } from '../../components/game/currency/model/burst.js';
import { readEffect } from '../../components/game/currency/model/effect.js';
import { EditorDocument } from '../../components/runtime.js';

const stored = JSON.parse(readFileSync(new URL('coin-effect-1.json', import.meta.url), 'utf8'));

describe('a stored coin effect', () => {
  it('opens whole, in a counter and in an editor', () => {
    expect(readEffect(stored)).to.deep.include(stored);
    const editor = new EditorDocument(stored, { schema: { $ref: 'gizmokit:coin-effect' } });
    expect([editor.issues, editor.value]).to.eql([[], stored]);
  });

  it('lands its five coins a quarter of a second apart, from 0.75 s', () => {
    const burst = new Burst(5, { x: 0, y: 0 }, readEffect(stored));
    expect([0.74, 0.02, 0.25, 0.25, 0.25, 0.23, 0.02].map((step) => burst.advance(step))).to.eql([0, 1, 1, 1, 1, 0, 1]);
  });
});
