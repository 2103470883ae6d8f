// The sheets of TexturePacker, pixi and Phaser. They differ only in where the pages and the clips are listed.
import type { JsonObject } from '../../core/model/json.js';
import { fault, inBrief, say } from '../../core/model/message.js';
import { byNumber, packedSheet, type Orders } from './packed-clips.js';
import { checkedNumber, LEAST, objectOf, objectsIn, writtenNumber } from './sprite-sheet-fields.js';
import { DEFAULT_SECONDS, frameEntries, metaOf, readFrame } from './sprite-sheet-frames.js';
import type { SpriteFrame, SpriteSheet } from './sprite-sheet.js';

export function readAtlas(files: readonly JsonObject[]): SpriteSheet {
  const frames = files.flatMap((file) => {
    const textures = objectsIn(file.textures);
    return textures.length > 0 ? textures.flatMap((page) => readPage(page, page)) : readPage(file, metaOf(file));
  });
  return packedSheet(frames, listedClips(files, frames));
}

function readPage({ frames }: JsonObject, meta: JsonObject): SpriteFrame[] {
  const scale = checkedNumber('The sheet', 'scale', writtenNumber(meta.scale ?? 1) || meta.scale, LEAST);
  return frameEntries(frames).map((entry) => readFrame(entry, meta, scale, DEFAULT_SECONDS * 1000));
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
