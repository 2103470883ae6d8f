import type { Texture } from 'pixi.js';
import type { SceneContext } from '../../../stage/stage.js';
import { hexOf } from './css-color.js';
import type { CanvasFrame } from './frame-pen.js';
import { DOT_RADIUS } from '../model/view/pick.js';

/** The side of a dot's picture, in CSS pixels. */
const SIDE = 16;

const SMALL_RADIUS = 1.6;

/** A box shows where it is by itself, and a full dot would hide a small one. */
const MODEST_RADIUS = 2.5;

/** The sheet of pictures is this many wide and high. */
const COLUMNS = 16;

/**
 * The pictures of the dots at one moment, each painted when it is first asked for. Every colour has its own, since
 * pixi's canvas renderer draws nothing for a tinted particle from a sheet.
 */
export class DotLooks {
  readonly #context: SceneContext;
  /** By the side of a picture. They are painted over, since the renderer holds on to the last texture that particles drew. */
  readonly #layers: Map<number, HTMLCanvasElement>;
  readonly #sheet: HTMLCanvasElement;
  readonly #textures = new Map<number, Texture>();
  /** Of a picture, in device pixels. */
  readonly side: number;

  /**
   * @param small For a crowd, in which dots of full size would hide each other.
   * @param earlier The looks that these take the place of.
   */
  constructor(
    context: SceneContext,
    readonly frame: CanvasFrame,
    readonly small: boolean,
    earlier?: DotLooks,
  ) {
    const side = (this.side = 2 * Math.ceil((SIDE * frame.resolution) / 2));
    const size = { width: COLUMNS * side, height: COLUMNS * side };
    this.#context = context;
    this.#layers = earlier ? earlier.#layers : new Map();
    this.#sheet = this.#layers.get(side) ?? Object.assign(document.createElement('canvas'), size);
    this.#layers.set(side, this.#sheet);
    this.#sheet.getContext('2d')!.clearRect(0, 0, size.width, size.height);
    // First, so that there is always room for them.
    const { handle, selection } = frame.theme.colors;
    for (const color of [handle, selection]) for (const hollow of [false, true]) this.textureOf(color, hollow);
  }

  suits({ theme, resolution }: CanvasFrame, small: boolean): boolean {
    return theme === this.frame.theme && resolution === this.frame.resolution && small === this.small;
  }

  /** Once the sheet is full, any new colour gets the plain one. */
  textureOf(color: number, hollow: boolean, modest = false): Texture {
    const key = 4 * color + 2 * Number(modest) + Number(hollow);
    const known = this.#textures.get(key);
    if (known) return known;
    if (this.#textures.size === COLUMNS ** 2) return this.textureOf(this.frame.theme.colors.handle, hollow);
    const texture = this.#paint(this.#textures.size, color, hollow, modest);
    this.#textures.set(key, texture);
    return texture;
  }

  #paint(slot: number, color: number, hollow: boolean, modest: boolean): Texture {
    const { side, frame } = this;
    const [x, y] = [(slot % COLUMNS) * side, Math.floor(slot / COLUMNS) * side];
    const radius = (this.small ? SMALL_RADIUS : modest ? MODEST_RADIUS : DOT_RADIUS) * frame.resolution;
    const brush = this.#sheet.getContext('2d')!;
    const disc = (share: number, fill: number): void => {
      brush.fillStyle = hexOf(fill);
      brush.beginPath();
      brush.arc(x + side / 2, y + side / 2, share * radius, 0, 2 * Math.PI);
      brush.fill();
    };
    disc(1.3, frame.theme.colors.stage);
    disc(1, color);
    if (hollow) disc(0.7, frame.theme.colors.stage);
    const { textures } = this.#context;
    textures.of(this.#sheet, { smooth: true }).source.update();
    return textures.region(this.#sheet, { x, y, width: side, height: side });
  }
}
