import { prefersReducedMotion } from '../../../core/dom.js';
import { FLOAT_KINDS, FloatPool, poseFloat, type FloatKind } from '../model/floats.js';
import { project, type WorldFrame } from '../model/world.js';

/** How one kind of number is painted, in device pixels, with the pictures of the texts that it has had. */
interface Look {
  /** All the styles as one text, to tell when they change. */
  readonly key: string;
  readonly font: string;
  readonly size: number;
  readonly color: string;
  readonly outline: string;
  readonly pictures: Map<string, Picture>;
}

/** A text with its outline. */
interface Picture {
  readonly source: ImageBitmap;
  readonly width: number;
  readonly height: number;
}

/** Past this many texts of one kind, the oldest picture is dropped. */
const KEPT_PICTURES = 1200;

let scratch: OffscreenCanvas | undefined;

/** Paints a HUD's floating numbers on one canvas. Outlined text is slow to draw, so each text is drawn once and then copied. */
export class FloatPainter {
  readonly pool = new FloatPool();
  readonly #root: ParentNode;
  readonly #looks = {} as Record<FloatKind, Look>;
  #lastTime = 0;

  /** @param root Holds the canvas, and for each kind an element with that class and the kind's styles. */
  constructor(root: ParentNode) {
    this.#root = root;
  }

  /** Moves the numbers on to the present, and paints them. */
  paint(frame: WorldFrame | undefined): void {
    const { pool } = this;
    const canvas = this.#root.querySelector('canvas')!;
    const now = performance.now();
    const seconds = (now - this.#lastTime) / 1000;
    this.#lastTime = now;
    if (frame) for (const kind of FLOAT_KINDS) this.#readLook(kind, frame.density);
    pool.advance(seconds, frame, frame ? this.#looks.damage.size / frame.density : 0);
    canvas.hidden = !frame || pool.count === 0;
    if (!frame || pool.count === 0) return;

    const { density } = frame;
    const [width, height] = [Math.round(frame.width * density), Math.round(frame.height * density)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext('2d')!;
    context.clearRect(0, 0, width, height);
    // A number is enlarged only for the instant of its pop.
    context.imageSmoothingEnabled = false;
    const isStill = prefersReducedMotion();
    const spot = { x: 0, y: 0 };
    const pose = { x: 0, y: 0, scale: 1, opacity: 1 };
    let opacity = NaN;
    for (let index = 0; index < pool.count; index++) {
      const float = pool.at(index);
      if (!project(spot, float, frame)) continue;
      const look = this.#looks[float.kind];
      const picture = look.pictures.get(float.text) ?? drawPicture(look, float.text);
      poseFloat(pose, float, isStill);
      const [shownWidth, shownHeight] = [picture.width * pose.scale, picture.height * pose.scale];
      // A short number keeps as much room as one of three digits, which may be its neighbour.
      const x = spot.x * density + pose.x * Math.max(picture.width + look.size * 0.2, look.size * 2.2) - shownWidth / 2;
      const y = spot.y * density + (pose.y - 0.5) * look.size * 1.4 - shownHeight / 2;
      if (x > width || y > height || x < -shownWidth || y < -shownHeight) continue;
      if (opacity !== pose.opacity) context.globalAlpha = opacity = pose.opacity;
      // On whole pixels the copy stays sharp.
      if (pose.scale === 1) context.drawImage(picture.source, Math.round(x), Math.round(y));
      else context.drawImage(picture.source, x, y, shownWidth, shownHeight);
    }
  }

  #readLook(kind: FloatKind, density: number): void {
    const style = getComputedStyle(this.#root.querySelector(`.${kind}`)!);
    const size = parseFloat(style.fontSize) * density;
    const font = `${style.fontStyle} ${style.fontWeight} ${size}px ${style.fontFamily}`;
    const { color, webkitTextStrokeColor: outline } = style;
    // A picture that was drawn while a font was loading has the fallback's letters.
    const key = [font, color, outline, document.fonts.status].join();
    if (this.#looks[kind]?.key !== key) this.#looks[kind] = { key, font, size, color, outline, pictures: new Map() };
  }
}

function drawPicture({ font, size, color, outline, pictures }: Look, text: string): Picture {
  const source = (scratch ??= new OffscreenCanvas(1, 1));
  const context = source.getContext('2d')!;
  context.font = font;
  const ink = context.measureText(text);
  // The outline reaches this far. Every spare pixel would be copied in every frame.
  const edge = Math.ceil(size * 0.11);
  const drop = size * 0.07;
  const [x, y] = [edge + ink.actualBoundingBoxLeft, edge + Math.ceil(ink.actualBoundingBoxAscent)];
  const width = (source.width = Math.ceil(x + ink.actualBoundingBoxRight + edge) || 1);
  const height = (source.height = Math.ceil(y + ink.actualBoundingBoxDescent + edge + drop) || 1);
  Object.assign(context, { font, lineJoin: 'round', lineWidth: size * 0.22, strokeStyle: outline, fillStyle: color });
  // The second outline, a little lower, is the number's raised edge.
  for (const lower of [0, drop]) context.strokeText(text, x, y + lower);
  context.fillText(text, x, y);
  if (pictures.size >= KEPT_PICTURES) pictures.delete(pictures.keys().next().value!);
  // A bitmap is much quicker to copy than a canvas, which might have changed.
  const picture = { source: source.transferToImageBitmap(), width, height };
  pictures.set(text, picture);
  return picture;
}
