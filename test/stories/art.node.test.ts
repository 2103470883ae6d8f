import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { PNG } from 'pngjs';
import { drawAssets } from '../../stories/art/assets.mjs';
import { drawEnemy, enemyClips } from '../../stories/art/enemy.mjs';
import { heroClips } from '../../stories/art/hero-poses.mjs';
import { drawHero } from '../../stories/art/hero.mjs';
import { makeSounds } from '../../stories/art/sounds.mjs';

const read = (name) => readFileSync(new URL(`../../stories/assets/${name}`, import.meta.url));
const readJson = (name) => JSON.parse(read(name).toString());
const readPng = (name) => PNG.sync.read(read(name));

/** Cuts every frame out of a committed sheet and puts it back in its untrimmed place, as a game does. */
function untrimmedFrames(name) {
  const { frames, meta } = readJson(name);
  const sheet = readPng(meta.image);
  return frames.map(({ frame, spriteSourceSize, sourceSize }) => {
    const whole = new PNG({ width: sourceSize.w, height: sourceSize.h, fill: true });
    PNG.bitblt(sheet, whole, frame.x, frame.y, frame.w, frame.h, spriteSourceSize.x, spriteSourceSize.y);
    return whole.data;
  });
}

describe('the sample art', () => {
  const { pictures, sheets } = drawAssets();
  const stale = 'is out of date: run `node stories/art/build.mjs`';

  // Pixels are compared, not files, because zlib's output differs between versions of Node.
  for (const [name, picture] of Object.entries(pictures)) {
    it(`has in ${name} the pixels that the sources draw`, () => {
      const { width, height, data } = readPng(name);
      assert.deepEqual([width, height], [picture.width, picture.height], `${name} ${stale}`);
      assert.ok(data.equals(picture.toRgba()), `${name} ${stale}`);
    });
  }

  for (const [name, data] of Object.entries(sheets)) {
    it(`has in ${name} the frames that the sources pack`, () => {
      assert.deepEqual(readJson(name), data, `${name} ${stale}`);
    });
  }

  for (const [name, clips, draw] of [
    ['hero.json', heroClips, drawHero],
    ['enemy.json', enemyClips, drawEnemy],
  ]) {
    it(`gives back every pose, in its place, from the trimmed frames of ${name}`, () => {
      const poses = Object.values(clips).flat();
      const frames = untrimmedFrames(name);
      assert.equal(frames.length, poses.length);
      poses.forEach((pose, index) => assert.ok(frames[index].equals(draw(pose).toRgba()), `frame ${index}`));
    });
  }

  it('has the sounds that the sources make', () => {
    for (const [name, file] of Object.entries(makeSounds())) assert.ok(read(name).equals(file), `${name} ${stale}`);
  });

  it('tags the five clips of the hero', () => {
    assert.deepEqual(
      readJson('hero.json').meta.frameTags.map(({ name, from, to }) => `${name} ${from}-${to}`),
      ['idle 0-3', 'walk 4-11', 'run 12-19', 'attack 20-27', 'reload 28-35'],
    );
  });

  it("has a state for each of the hero's clips, with known events on frames that exist", () => {
    const { sheet, states, eventNames } = readJson('hero.animator.json');
    const tags = readJson(sheet).meta.frameTags;
    assert.deepEqual(
      states.map((state) => state.motion.clip),
      tags.map((tag) => tag.name),
    );
    for (const [index, { from, to }] of tags.entries()) {
      for (const { name, frame = 0 } of states[index].events) {
        assert.ok(eventNames.includes(name), name);
        assert.ok(from + frame <= to, `${name} on frame ${frame}`);
      }
    }
  });
});
