import { isArray, type Json, type JsonObject } from '../../../../core/model/json.js';
import { from, say, type Wording } from '../../../../core/model/message.js';
import type { Size, Vec2 } from '../../../../core/model/vector.js';
import { chain, moved, scaled, turned, type Affine } from '../affine.js';
import { pathFrom, type LevelFiles } from '../level-files.js';
import type { Stamp } from '../scenery.js';
import { numberOf, objectOf, objectsOf, textOf } from '../values.js';
import { colorOf } from './colors.js';

/** The top four bits of a global tile id. On a hexagonal map, the last two turn by 60° and by 120°. */
const FLIP_X = 0x80000000;
const FLIP_Y = 0x40000000;
const FLIP_DIAGONAL = 0x20000000;
const TURN_120 = 0x10000000;

export const withoutFlips = (gid: number): number => gid & (TURN_120 - 1);

/** A tileset of a map or a template, embedded or from its own file. */
export class Tileset {
  readonly firstGid: number;
  /** Empty while its file is missing or on its way. */
  readonly data: JsonObject;
  readonly fault: Wording | undefined;
  readonly #files: LevelFiles;
  readonly #file: string;
  readonly #tiles: ReadonlyMap<number, JsonObject>;

  /** @param holder The path of the file that has this entry. */
  constructor(entry: JsonObject, holder: string, files: LevelFiles) {
    const source = textOf(entry.source);
    this.#files = files;
    this.#file = source ? pathFrom(holder, source) : holder;
    const { value, fault } = source ? files.data(this.#file) : { value: entry, fault: undefined };
    const isTileset = value === undefined || 'tilewidth' in objectOf(value);
    this.firstGid = numberOf(entry.firstgid, 1);
    this.data = objectOf(isTileset ? value : undefined);
    this.fault = isTileset ? fault : from(source || textOf(entry.name), 'It is not a tileset of Tiled.');
    const { tiles } = this.data;
    // Before Tiled 1.2, the tiles were an object with their ids as keys.
    this.#tiles = new Map(
      isArray(tiles)
        ? objectsOf(tiles).map((tile) => [numberOf(tile.id), tile])
        : Object.entries(objectOf(tiles)).map(([id, tile]) => [Number(id), objectOf(tile)]),
    );
  }

  get offset(): Vec2 {
    const { x, y } = objectOf(this.data.tileoffset);
    return { x: numberOf(x), y: numberOf(y) };
  }

  /** What the tileset says of one tile, such as its class. */
  entryOf(gid: number): JsonObject {
    return objectOf(this.#tiles.get(withoutFlips(gid) - this.firstGid));
  }

  /** It needs no picture. */
  sizeOf(gid: number): Size {
    const { width, height, imagewidth, imageheight } = this.data.image ? objectOf(null) : this.entryOf(gid);
    return {
      width: numberOf(width) || numberOf(imagewidth) || numberOf(this.data.tilewidth),
      height: numberOf(height) || numberOf(imageheight) || numberOf(this.data.tileheight),
    };
  }

  /** A tile's part of its picture, or why there is none. It has neither while a file is on its way. */
  artOf(gid: number): { art?: Omit<Stamp, 'transform'>; fault?: Wording } {
    const { data } = this;
    if (!('tilewidth' in data)) return { fault: this.fault };
    const tile = this.entryOf(gid);
    const image = textOf(data.image) || textOf(tile.image);
    const lacking = say('The tileset "{name}" lacks a tile that the map uses.', { name: textOf(data.name) });
    if (!image) return { fault: lacking };
    const { value: paint, fault } = this.#files.picture(pathFrom(this.#file, image));
    if (!paint) return { fault };
    const source = data.image ? this.#cellOf(withoutFlips(gid) - this.firstGid, paint) : partOf(tile, paint);
    return source ? { art: { paint, source, colorKey: colorOf(data.transparentcolor)?.rgb } } : { fault: lacking };
  }

  /** Tiled counts the columns in the picture itself, which may have grown since `columns` was saved. */
  #cellOf(id: number, picture: Size): Stamp['source'] | undefined {
    const [width, height] = [numberOf(this.data.tilewidth), numberOf(this.data.tileheight)];
    const [margin, spacing] = [numberOf(this.data.margin), numberOf(this.data.spacing)];
    const columns = Math.floor((picture.width - margin + spacing) / (width + spacing));
    const x = margin + (id % columns) * (width + spacing);
    const y = margin + Math.floor(id / columns) * (height + spacing);
    return width > 0 && height > 0 && y + height <= picture.height ? { x, y, width, height } : undefined;
  }
}

function partOf({ x, y, width, height }: JsonObject, picture: Size): Stamp['source'] {
  return {
    x: numberOf(x),
    y: numberOf(y),
    width: numberOf(width) || picture.width,
    height: numberOf(height) || picture.height,
  };
}

export function readTilesets(entries: Json | undefined, holder: string, files: LevelFiles): Tileset[] {
  return objectsOf(entries).map((entry) => new Tileset(entry, holder, files));
}

/** The tileset with the highest first id that is not above this one. */
export function tilesetOf(tilesets: readonly Tileset[], gid: number): Tileset | undefined {
  const candidates = tilesets.filter(({ firstGid }) => firstGid <= withoutFlips(gid));
  return candidates.sort((a, b) => a.firstGid - b.firstGid).at(-1);
}

/** From a tile's own pixels into a box of `size` whose top left is (0, 0), with its flips and its tileset's offset. */
export function fitTile(tileset: Tileset, gid: number, tile: Size, size: Size, isHexagonal: boolean): Affine {
  let [scaleX, scaleY] = [size.width / tile.width, size.height / tile.height];
  if (tileset.data.fillmode === 'preserve-aspect-fit') scaleX = scaleY = Math.min(scaleX, scaleY);
  const { offset } = tileset;
  let [flipX, flipY, angle, shift] = [(gid & FLIP_X) !== 0, (gid & FLIP_Y) !== 0, 0, 0];
  if (isHexagonal) angle = (gid & FLIP_DIAGONAL ? 60 : 0) + (gid & TURN_120 ? 120 : 0);
  // The shift keeps the bottom left corner of an oblong tile in its place.
  else if (gid & FLIP_DIAGONAL) [flipX, flipY, angle, shift] = [flipY, !flipX, 90, (size.height - size.width) / 2];
  return chain(
    moved({ x: size.width / 2 + offset.x * scaleX + shift, y: size.height / 2 + offset.y * scaleY + shift }),
    turned(angle),
    scaled(flipX ? -scaleX : scaleX, flipY ? -scaleY : scaleY),
    moved({ x: -tile.width / 2, y: -tile.height / 2 }),
  );
}
