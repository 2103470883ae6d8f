import { expect } from 'chai';
import { describe, it } from 'node:test';
import { readSpriteSheet } from '../../components/runtime.js';
import { pictureNames, pictureUrls } from '../../components/stage/model/sprite-sheet-picture.js';
import { asepriteJson } from '../game/animator/sheets.js';

const clipOf = (tag) =>
  readSpriteSheet(asepriteJson([100, 100, 100, 100], [{ name: 'tag', from: 0, to: 3, ...tag }])).clips[0];
const orderOf = (tag) => clipOf(tag).frames.join('');
const frameOf = (entry) => readSpriteSheet({ frames: [{ duration: 100, ...entry }] }).frames[0];

describe('readSpriteSheet', () => {
  it('reads a hash and an array alike', () => {
    const array = asepriteJson([100, 250]);
    const frames = Object.fromEntries(array.frames.map(({ filename, ...frame }) => [filename, frame]));
    expect(readSpriteSheet({ ...array, frames })).to.eql(readSpriteSheet(array));
    expect(readSpriteSheet(array).frames[1]).to.include({ name: 'row 1.aseprite', image: 'row.png', duration: 0.25 });
  });

  it('keeps the order of a hash whose frames are named by padded numbers', () => {
    const [frame] = asepriteJson([100]).frames;
    const entry = { ...frame, filename: undefined };
    const { frames } = readSpriteSheet({ frames: { '09': entry, 10: entry } });
    expect(frames.map(({ name }) => name)).to.eql(['09', '10']);
  });

  it('makes one clip, default, where there are no tags, and adds durations with no float tail', () => {
    const { clips } = readSpriteSheet(asepriteJson([100, 200]));
    expect(clips).to.eql([{ name: 'default', frames: [0, 1], duration: 0.3 }]);
  });

  it('lets tags nest and overlap', () => {
    const tags = [
      { name: 'all', from: 0, to: 3 },
      { name: 'start', from: 0, to: 2 },
      { name: 'end', from: 2, to: 3, direction: 'reverse' },
    ];
    const { clips } = readSpriteSheet(asepriteJson([10, 20, 30, 40], tags));
    expect(clips.map(({ frames, duration }) => `${frames} ${duration}`)).to.eql([
      '0,1,2,3 0.1',
      '0,1,2 0.06',
      '3,2 0.07',
    ]);
  });

  it('plays a ping-pong out and back, with a closing frame', () => {
    expect(clipOf({ direction: 'pingpong' })).to.deep.include({ frames: [0, 1, 2, 3, 2, 1], closingFrame: 0 });
    expect(clipOf({ direction: 'pingpong_reverse' })).to.deep.include({ frames: [3, 2, 1, 0, 1, 2], closingFrame: 3 });
  });

  it('counts passes by `repeat`, with no closing frame', () => {
    const orders = ['1', '2', '3'].map((repeat) => orderOf({ direction: 'pingpong', repeat }));
    expect(orders).to.eql(['0123', '0123210', '0123210123']);
    expect(clipOf({ direction: 'pingpong', repeat: '2' })).not.to.have.property('closingFrame');
    expect(orderOf({ repeat: '2' })).to.equal('01230123');
  });

  it('plays a one-frame ping-pong once', () => {
    for (const repeat of [undefined, '3']) {
      const clip = clipOf({ from: 2, to: 2, direction: 'pingpong_reverse', repeat });
      expect(clip).to.eql({ name: 'tag', frames: [2], duration: 0.1 });
    }
  });

  it('keeps a trimmed frame in its place, with inner padding or without', () => {
    const trimmed = { spriteSourceSize: { x: 5, y: 7, w: 6, h: 8 }, sourceSize: { w: 16, h: 16 } };
    const expected = {
      rect: { x: 22, y: 2, width: 6, height: 8 },
      offset: { x: 5, y: 7 },
      size: { width: 16, height: 16 },
    };
    expect(frameOf({ ...trimmed, frame: { x: 22, y: 2, w: 6, h: 8 } })).to.deep.include(expected);
    expect(frameOf({ ...trimmed, frame: { x: 20, y: 0, w: 10, h: 12 } })).to.deep.include(expected);
  });

  it('names what is wrong with a file', () => {
    expect(() => readSpriteSheet({ states: [] })).to.throw('not a sprite sheet');
    expect(() => readSpriteSheet('hero.json')).to.throw('parsed JSON');
    expect(() => readSpriteSheet({ frames: [] })).to.throw('no "frames"');
    expect(() => frameOf({ filename: 'a', frame: { x: 0, y: 0, w: 4 } })).to.throw('Frame "a" has no valid "frame.h"');
    expect(() => clipOf({ to: 4 })).to.throw('Tag "tag" runs from 0 to 4, but the frames are 0 to 3');
    expect(() => clipOf({ direction: 'sideways' })).to.throw('"sideways"');
    expect(() => clipOf({ repeat: 'often' })).to.throw('"often"');
  });
});

describe("A sheet's picture", () => {
  const pathsFor = (image) => pictureUrls(image, 'http://game.test/art/hero.json?v=2').map((url) => url.slice(16));

  it("is looked for at a relative path, then by its base name, then by the JSON's name", () => {
    expect(pathsFor('../out/sheet #1.png')).to.eql(['/out/sheet%20%231.png', '/art/sheet%20%231.png', '/art/hero.png']);
    expect(pathsFor('hero.png')).to.eql(['/art/hero.png']);
  });

  it("is not looked for on the artist's disk or on another site", () => {
    for (const image of ['C:\\Users\\kim\\sheet.png', '/home/kim/sheet.png', 'https://other.test/sheet.png'])
      expect(pathsFor(image)).to.eql(['/art/sheet.png', '/art/hero.png']);
  });

  it('is matched among dropped files by the same names', () => {
    expect(pictureNames('out\\sheet.png', 'hero.json')).to.eql(['sheet.png', 'hero.png']);
  });
});
