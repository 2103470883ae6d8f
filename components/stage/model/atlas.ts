// The sheets of TexturePacker, pixi and Phaser. They differ only in where the pages and the clips are listed.
import { isArray, isObject, type JsonObject } from '../../foundation/model/json.js';
import { frameEntries, makeClip, metaOf, readFrame } from './sprite-sheet-frames.js';
import type { SpriteFrame, SpriteSheet } from './sprite-sheet.js';

const DEFAULT_MILLISECONDS = 100;

/** `coin_2.png` and `coin (2)` both give `coin` and 2. */
const NUMBERED = /^(.*?)[\s_./(-]*(\d+)\)?(\.[a-z]\w*)?$/i;

type Orders = Map<string, number[]>;

export function readAtlas(files: readonly JsonObject[]): SpriteSheet {
  const frames = files.flatMap((file) =>
    isArray(file.textures)
      ? file.textures.map((page) => (isObject(page) ? page : {})).flatMap((page) => readPage(page, page))
      : readPage(file, metaOf(file)),
  );
  let orders = listedClips(files, frames);
  if (orders.size === 0) orders = numberedClips(frames);
  if (orders.size === 0) orders.set('default', [...frames.keys()]);
  return { frames, clips: Array.from(orders, ([name, indexes]) => makeClip(name, indexes, frames)) };
}

function readPage({ frames }: JsonObject, meta: JsonObject): SpriteFrame[] {
  const scale = Number(meta.scale ?? 1);
  if (!(scale > 0 && scale < Infinity))
    throw new RangeError(`The scale must be a number above 0, not "${meta.scale}".`);
  return frameEntries(frames).map((entry) => readFrame(entry, meta, scale, DEFAULT_MILLISECONDS));
}

/** Each page of a multipack may list all of an animation, or only the frames that it holds. */
function listedClips(files: readonly JsonObject[], frames: readonly SpriteFrame[]): Orders {
  const indexes = new Map<unknown, number>(frames.map(({ name }, index) => [name, index]));
  const orders: Orders = new Map();
  for (const { animations } of files) {
    for (const [clip, names] of Object.entries(isObject(animations) ? animations : {})) {
      const known = orders.get(clip) ?? [];
      const added = [names].flat().map((name) => {
        if (indexes.has(name)) return indexes.get(name)!;
        throw new RangeError(`Animation "${clip}" names the frame "${name}", which no page has.`);
      });
      const order = [...known, ...added.filter((index) => !known.includes(index))];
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
