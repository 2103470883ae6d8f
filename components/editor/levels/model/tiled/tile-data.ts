import { isArray, type Json, type JsonObject } from '../../../../core/model/json.js';
import { fault, say } from '../../../../core/model/message.js';
import type { LevelFiles, Loaded } from '../level-files.js';
import { numberOf, SnapshotCache, textOf } from '../values.js';

/** The global tile ids of a layer or a chunk, row by row. */
export interface TileData {
  readonly gids: ArrayLike<number>;
  /** Each id that occurs, but not 0. */
  readonly used: ReadonlySet<number>;
}

/** A few kilobytes of compressed data can stand for gigabytes. */
const MAX_TILES = 4096 * 4096;

type Format = 'deflate' | 'gzip';

const FORMATS: Readonly<Record<string, Format>> = { zlib: 'deflate', gzip: 'gzip' };

const BROKEN = 'Its tile data is broken, or does not match its width and height.';

const plainLists = new SnapshotCache<Loaded<TileData>>();

/** @param holder A layer, or one of its chunks. */
export function tileDataOf(holder: JsonObject, compression: string, files: LevelFiles): Loaded<TileData> {
  const { data } = holder;
  const count = numberOf(holder.width) * numberOf(holder.height);
  if (isArray(data))
    return plainLists.get(data, [count], () => (data.length === count ? fromList(data) : { fault: BROKEN }));
  const text = textOf(data);
  return files.result(`${compression} ${count} ${text}`, () => decodeTiles(text, compression, count));
}

function fromList(list: readonly Json[]): Loaded<TileData> {
  return { value: withUsed(Uint32Array.from(list, (gid) => numberOf(gid))) };
}

function withUsed(gids: Uint32Array): TileData {
  const used = new Set(gids);
  used.delete(0);
  return { gids, used };
}

/** Base64 of little-endian 32-bit ids, which may be compressed. */
export async function decodeTiles(text: string, compression: string, count: number): Promise<TileData> {
  if (compression && !Object.hasOwn(FORMATS, compression)) {
    const id = 'Its tiles are compressed with {compression}. Set the Tile Layer Format to zlib, gzip or CSV in Tiled.';
    throw fault(TypeError, say(id, { compression }));
  }
  if (count > MAX_TILES) throw fault(RangeError, say('It has more than {limit} tiles.', { limit: MAX_TILES }));
  try {
    const packed = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    const bytes = compression ? await inflate(packed, FORMATS[compression]!, count * 4) : packed;
    if (bytes.length !== count * 4) throw new RangeError(BROKEN);
    const view = new DataView(bytes.buffer);
    return withUsed(new Uint32Array(count).map((_, index) => view.getUint32(index * 4, true)));
  } catch (cause) {
    throw new TypeError(BROKEN, { cause });
  }
}

async function inflate(packed: Uint8Array<ArrayBuffer>, format: Format, size: number): Promise<Uint8Array> {
  const bytes = new Uint8Array(size);
  let length = 0;
  // `set` throws past the end, which stops the stream.
  const write = (chunk: Uint8Array): void => {
    bytes.set(chunk, length);
    length += chunk.length;
  };
  await new Blob([packed]).stream().pipeThrough(new DecompressionStream(format)).pipeTo(new WritableStream({ write }));
  return bytes.subarray(0, length);
}
