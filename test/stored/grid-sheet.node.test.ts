// An animator with a grid of version 1. The file is never edited: every later release has to play it.
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { AnimatorCheck } from '../../components/editor/timeline/model/issues.js';
import { animatorSchema } from '../../components/formats/animator.js';
import { Animator, EditorDocument, readSpriteSheet } from '../../components/runtime.js';

const text = readFileSync(new URL('grid-sheet-1.json', import.meta.url), 'utf8');
const data = JSON.parse(text);
const sheet = readSpriteSheet(data.sheet);

describe('A grid sheet of version 1', () => {
  it('opens whole and valid, and saves as it was', () => {
    const store = EditorDocument.fromText(text, { schema: animatorSchema });
    expect([store.issues, new AnimatorCheck(sheet).issuesOf(data), store.serialize()]).to.eql([[], [], text]);
  });

  it('plays its cells at 8 frames a second', () => {
    const animator = new Animator(data, { sheet });
    animator.play('walk');
    animator.advance(0.13);
    expect(sheet.frames[animator.sheetFrame]).to.deep.include({
      rect: { x: 18, y: 18, width: 16, height: 16 },
      pivot: { x: 8, y: 14 },
    });
  });
});
