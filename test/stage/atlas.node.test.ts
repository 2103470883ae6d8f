import { expect } from 'chai';
import { describe, it } from 'node:test';
import { readSpriteSheet } from '../../components/runtime.js';
import { asepriteJson } from '../game/animator/sheets.js';

const entry = { frame: { x: 1, y: 2, w: 4, h: 6 } };
const page = (names, rest = {}) => ({ frames: Object.fromEntries(names.map((name) => [name, entry])), ...rest });

function clipsOf(json) {
  const { clips, frames } = readSpriteSheet(json);
  return clips.map((clip) => `${clip.name}: ${clip.frames.map((index) => frames[index].name).join(' ')}`);
}

describe('A sheet of TexturePacker, pixi or Phaser', () => {
  it('has the animations that it lists, at 0.1 s a frame', () => {
    const json = page(['a1', 'a2', 'b1', 'b2'], { animations: { jump: ['b2', 'a1', 'b2'], none: [] } });
    expect([clipsOf(json), readSpriteSheet(json).clips[0].duration]).to.eql([
      ['jump: b2 a1 b2', 'a: a2', 'b: b1'],
      0.3,
    ]);
  });

  it('else makes clips of numbered names, in natural order', () => {
    const names = [
      'coin_10.png',
      'rock 1.png',
      'coin_2.png',
      'tree.png',
      'run/01',
      'run/00',
      'Hit (2).png',
      'Hit (1).png',
    ];
    expect(clipsOf(page(names))).to.eql([
      'coin: coin_2.png coin_10.png',
      'run: run/00 run/01',
      'Hit: Hit (1).png Hit (2).png',
      'rock: rock 1.png',
      'tree: tree.png',
    ]);
    expect(clipsOf(page(['tree', 'rock1']))).to.eql(['default: tree rock1', 'rock: rock1', 'tree: tree']);
  });

  it('has a clip for each single pose, also where its name is taken', () => {
    expect(clipsOf(page(['walk_1', 'walk_2', 'idle_1', 'jump', 'walk.png']))).to.eql([
      'walk: walk_1 walk_2',
      'idle: idle_1',
      'jump: jump',
      'walk.png: walk.png',
    ]);
  });

  it("tells Adobe Animate's symbols apart, and leaves other long numbers whole", () => {
    expect(clipsOf(page(['attack10000', 'attack10001', 'attack20000', 'attack20001']))).to.eql([
      'attack1: attack10000 attack10001',
      'attack2: attack20000 attack20001',
    ]);
    expect(clipsOf(page(['run_00000', 'run_00001']))).to.eql(['run: run_00000 run_00001']);
    expect(clipsOf(page(['run09999', 'run10000']))).to.eql(['run: run09999 run10000']);
  });

  it('reads a loose trim as pixi and Phaser do', () => {
    const frameOf = (rest) =>
      readSpriteSheet({ frames: { a: { ...entry, sourceSize: { w: 9, h: 9 }, ...rest } } }).frames[0];
    expect(frameOf({ trimmed: true, spriteSourceSize: { x: 2, y: 1 } })).to.deep.include({
      offset: { x: 2, y: 1 },
      size: { width: 9, height: 9 },
    });
    expect(frameOf({ trimmed: false, spriteSourceSize: { x: 2, y: 1, w: 4, h: 6 } })).to.deep.include({
      offset: { x: 0, y: 0 },
      size: { width: 4, height: 6 },
    });
  });

  it('gives a rotated frame its place in the picture, with the pivot and the scale', () => {
    const turned = { ...entry, rotated: true, sourceSize: { w: 8, h: 10 }, anchor: { x: 0.25, y: 0.5 } };
    const [frame] = readSpriteSheet({ frames: { turned }, meta: { scale: '2' } }).frames;
    expect(frame).to.deep.include({
      rect: { x: 1, y: 2, width: 6, height: 4 },
      rotated: true,
      pivot: { x: 2, y: 5 },
      scale: 2,
    });
  });

  it('joins the pages of a multipack, whether each lists all of an animation or its own share', () => {
    const all = { animations: { a: ['a3', 'a2', 'a1'] } };
    expect(clipsOf([page(['a1', 'a3'], all), page(['a2'], all)])).to.eql(['a: a3 a2 a1']);
    const share = (...a) => page(a, { animations: { a } });
    expect(clipsOf([share('a1', 'a3'), share('a2')])).to.eql(['a: a1 a2 a3']);
  });

  it('takes each frame of a multi-atlas from its own picture', () => {
    const textures = [2, 1].map((number) => ({
      image: `${number}.png`,
      frames: [{ filename: `a${number}`, ...entry }],
    }));
    expect(readSpriteSheet({ textures }).frames.map(({ image }) => image)).to.eql(['2.png', '1.png']);
    expect(clipsOf({ textures })).to.eql(['a: a1 a2']);
  });

  it('names what is wrong', () => {
    expect(() => readSpriteSheet(page(['a1'], { animations: { a: ['a2'] } }))).to.throw('"a" names the frame "a2"');
    expect(() => readSpriteSheet(page(['a'], { meta: { scale: 'big' } }))).to.throw('"scale" (it is "big")');
    expect(() => readSpriteSheet({ frames: { a: { ...entry, duration: 0 } } })).to.throw(
      '"a" has no valid "duration" (it is 0)',
    );
    for (const json of [[], { textures: [] }, [page(['a']), 5]])
      expect(() => readSpriteSheet(json)).to.throw('not a sprite sheet');
  });
});

describe('An Aseprite sheet', () => {
  it('numbers tags that share a name', () => {
    const tags = ['run', 'run', 'run 2'].map((name, from) => ({ name, from, to: from }));
    expect(readSpriteSheet(asepriteJson([1, 1, 1], tags)).clips.map(({ name }) => name)).to.eql([
      'run',
      'run 3',
      'run 2',
    ]);
  });

  it("has its slices, and a slice's pivot in place of the foot", () => {
    const json = asepriteJson([100]);
    expect(readSpriteSheet(json).frames[0].pivot).to.eql({ x: 2, y: 4 });
    json.meta.slices = [
      { name: 'body', keys: [{ frame: 0, bounds: { x: 1, y: 0, w: 2, h: 3 }, pivot: { x: 0, y: 2 } }] },
    ];
    const { frames, slices } = readSpriteSheet(json);
    expect([frames[0].pivot, slices[0].keys[0].rect]).to.eql([{ x: 1, y: 2 }, { x: 1, y: 0, width: 2, height: 3 }]); // prettier-ignore
  });
});
