import { describe, it } from 'node:test';
import { expect } from 'chai';
import { readGdxAtlas, readSparrowSheet, readSpriteSheet } from '../../components/runtime.js';
import { parseSheetText } from '../../components/stage/sheet-text.js';
import { GRID, NEW_ATLAS, OLD_ATLAS, SPARROW } from './sheet-texts.js';

const clipsOf = ({ clips }) => clips.map(({ name, frames }) => `${name}: ${frames}`);
const asOnWindows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;

describe('A grid sheet', () => {
  it('counts its cells along the rows', () => {
    const { frames, clips } = readSpriteSheet(GRID);
    expect(frames).to.have.length(8);
    expect(frames[5]).to.deep.include({ name: '5', image: 'hero.png', rect: { x: 18, y: 18, width: 16, height: 16 } });
    expect(frames[5].pivot).to.eql({ x: 8, y: 16 });
    expect(clips).to.eql([{ name: 'walk', frames: [4, 5, 6], duration: 0.375 }]);
  });

  it('plays one cell at the speed of each clip, which is 10 frames a second by default', () => {
    const { frames, clips } = readSpriteSheet({ ...GRID, clips: { ...GRID.clips, idle: { frames: [4, 0, 4] } } });
    expect(clips.map(({ duration }) => duration)).to.eql([0.375, 0.3]);
    expect(clips[1].frames.map((index) => frames[index].name)).to.eql(['4', '0', '4']);
  });

  it('names what is wrong', () => {
    const refusal = (fields) => expect(() => readSpriteSheet({ ...GRID, ...fields })).to;
    refusal({ size: { x: 1000, y: 1000 }, frame: { x: 1, y: 1 }, margin: 0, spacing: 0 }).throw('has 1000000 cells');
    refusal({ frame: { x: 80, y: 16 } }).throw('has 0 cells');
    refusal({ frame: { x: 1.5, y: 16 } }).throw('"frame.x" (it is 1.5)');
    refusal({ clips: { a: { frames: [8] } } }).throw('Clip "a" plays cell 8, but the cells are 0 to 7.');
    refusal({ clips: { a: { frames: [0], fps: 0 } } }).throw('Clip "a" has no valid "fps"');
    refusal({ version: 2 }).throw('version 2');
  });
});

describe('readSparrowSheet', () => {
  it('reads trimmed and rotated frames, and gives a pivot to the rest of its clip', () => {
    const sheet = readSparrowSheet(SPARROW);
    expect(clipsOf(sheet)).to.eql(['run: 0,1', 'cat & dog: 2']);
    const [first, second, third] = sheet.frames;
    expect(first).to.deep.include({ image: 'hero.png', offset: { x: 2, y: 1 }, size: { width: 8, height: 9 } });
    expect(second).to.deep.include({
      rotated: true,
      rect: { x: 6, y: 2, width: 6, height: 4 },
      size: { width: 4, height: 6 },
    });
    expect([second.pivot, third.pivot]).to.eql([{ x: 3, y: 7.5 }, { x: 1, y: 2 }]); // prettier-ignore
  });

  it('reads a file from Windows, or one that starts with an empty line', () => {
    for (const text of [asOnWindows(SPARROW), `\n${SPARROW}`])
      expect(readSparrowSheet(text)).to.eql(readSparrowSheet(SPARROW));
  });

  it('names what is wrong', () => {
    expect(() => readSparrowSheet(SPARROW.replace('&amp;', '&'))).to.throw('At line 6');
    expect(() => readSparrowSheet(SPARROW.replace('x="6"', 'x="six"'))).to.throw(
      '"run0001" has no valid "x" (it is "six")',
    );
    expect(() => readSparrowSheet('<map/>')).to.throw('not a sprite sheet');
  });

  it('refuses XML that nests or expands without end', () => {
    expect(() => readSparrowSheet('<a>'.repeat(100_000))).to.throw('nested too deeply');
    const entities = '<!DOCTYPE a [<!ENTITY a "&b;&b;"><!ENTITY b "&a;&a;">]><TextureAtlas>&a;</TextureAtlas>';
    expect(() => readSparrowSheet(entities)).to.throw('the XML is broken');
  });
});

describe('readGdxAtlas', () => {
  it('orders a clip by its indexes, across pages, and counts offsets from the bottom', () => {
    const sheet = readGdxAtlas(OLD_ATLAS);
    expect(clipsOf(sheet)).to.eql(['run: 2,0', 'panel: 1']);
    expect(sheet.frames[0]).to.deep.include({
      name: 'run_2',
      rect: { x: 2, y: 3, width: 6, height: 4 },
      rotated: true,
      counterclockwise: true,
      offset: { x: 1, y: 1 },
      size: { width: 8, height: 10 },
    });
    expect(sheet.frames[1].borders).to.eql({ left: 1, right: 2, top: 3, bottom: 4 });
    expect(sheet.frames[2].image).to.equal('two.png');
  });

  it('reads the old and the new layout alike, also from Windows', () => {
    for (const text of [NEW_ATLAS, asOnWindows(OLD_ATLAS)]) expect(readGdxAtlas(text)).to.eql(readGdxAtlas(OLD_ATLAS));
  });

  it('names what is wrong', () => {
    expect(() => readGdxAtlas(NEW_ATLAS.replace('10,0,9,9', '10,0,9'))).to.throw('"panel" has no valid "bounds"');
    expect(() => readGdxAtlas(NEW_ATLAS.replace(':90', ':180'))).to.throw('not polygons');
    expect(() => readGdxAtlas('')).to.throw('no regions');
  });
});

describe("A sheet's file", () => {
  it('is known by its text', async () => {
    expect((await parseSheetText(SPARROW)).sheet).to.eql(readSparrowSheet(SPARROW));
    expect((await parseSheetText(OLD_ATLAS)).sheet).to.eql(readGdxAtlas(OLD_ATLAS));
  });

  it('may have a key twice in meta, but not in its frames, where a drawing would be lost', async () => {
    expect(await parseSheetText('{"meta":{"a":1,"b":2,"a":3}}')).to.eql({ json: { meta: { a: 3, b: 2 } } });
    expect(await parseSheetText('{"frames":{"a":1,"a":3}}').catch(String)).to.contain('"a" appears a second time');
  });
});
