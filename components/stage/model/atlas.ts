// The sheets of TexturePacker, pixi and Phaser. They differ only in where the pages and the clips are listed.
import type { JsonObject } from '../../core/model/json.js';
import { fault, inBrief, say } from '../../core/model/message.js';
import { checkedNumber, LEAST, objectOf, objectsIn, writtenNumber } from './sprite-sheet-fields.js';
import { frameEntries, makeClip, metaOf, readFrame } from './sprite-sheet-frames.js';
import type { SpriteFrame, SpriteSheet } from './sprite-sheet.js';

const DEFAULT_MILLISECONDS = 100;

/** `coin_2.png` and `coin (2)` both give `coin` and 2. The repeats are bounded, so that a long name matches quickly. */
const NUMBERED = /^(.*?)[\s_./(-]{0,9}(\d{1,20})\)?(\.[a-z]\w*)?$/i;

type Orders = Map<string, number[]>;

export function readAtlas(files: readonly JsonObject[]): SpriteSheet {
  const frames = files.flatMap((file) => {
    const textures = objectsIn(file.textures);
    return textures.length > 0 ? textures.flatMap((page) => readPage(page, page)) : readPage(file, metaOf(file));
  });
  let orders = listedClips(files, frames);
  if (orders.size === 0) orders = numberedClips(frames);
  return { frames, clips: Array.from(orders, ([name, indexes]) => makeClip(name, indexes, frames)) };
}

function readPage({ frames }: JsonObject, meta: JsonObject): SpriteFrame[] {
  const scale = checkedNumber('The sheet', 'scale', writtenNumber(meta.scale ?? 1) || meta.scale, LEAST);
  return frameEntries(frames).map((entry) => readFrame(entry, meta, scale, DEFAULT_MILLISECONDS));
}

/** Each page of a multipack may list all of an animation, or only the frames that it holds. */
function listedClips(files: readonly JsonObject[], frames: readonly SpriteFrame[]): Orders {
  const indexes = new Map<unknown, number>(frames.map(({ name }, index) => [name, index]));
  const orders: Orders = new Map();
  for (const { animations } of files) {
    for (const [clip, names] of Object.entries(objectOf(animations))) {
      const known = orders.get(clip) ?? [];
      const isKnown = new Set(known);
      const added = [names].flat().map((name) => {
        if (indexes.has(name)) return indexes.get(name)!;
        const values = { clip, name: inBrief(name) };
        throw fault(RangeError, say('Animation "{clip}" names the frame {+name}, which no page has.', values));
      });
      const order = [...known, ...added.filter((index) => !isKnown.has(index))];
      if (order.length > added.length) order.sort(byNumber(frames));
      if (order.length > 0) orders.set(clip, order);
    }
  }
  return orders;
}

function numberedClips(frames: readonly SpriteFrame[]): Orders {
  const groups: Orders = new Map();
  frames.forEach(({ name }, index) => {
    const match = NUMBERED.exec(name);
    const clip = match?.[1] || 'default';
    if (match) (groups.get(clip) ?? groups.set(clip, []).get(clip)!).push(index);
  });
  for (const [clip, indexes] of groups) if (indexes.sort(byNumber(frames)).length < 2) groups.delete(clip);
  return groups;
}

function byNumber(frames: readonly SpriteFrame[]): (a: number, b: number) => number {
  const numberOf = (index: number): number => Number(NUMBERED.exec(frames[index]!.name)?.[2]);
  return (a, b) => numberOf(a) - numberOf(b) || 0;
}
