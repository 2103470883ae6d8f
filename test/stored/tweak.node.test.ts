import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { expect } from 'chai';
import { EditorDocument } from '../../components/runtime.js';
import { tweakWith } from '../../components/tweak/built.js';

it("a tweak's stored file gives the game its values", () => {
  const { value } = EditorDocument.fromText(readFileSync('test/stored/tweak-1.json', 'utf8'));
  const player = tweakWith({ player: value })('player', { speed: 80, hop: { height: 5, pause: 1 }, path: [0] });
  expect(player).to.eql({ speed: 120, hop: { height: 6, pause: 1 }, path: [1, 2] });
});
