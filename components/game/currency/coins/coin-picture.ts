import { loadImage } from '../../../stage/load-image.js';
import { LazyModule } from '../../../core/load/model/lazy-module.js';
import { fault, from, say } from '../../../core/model/message.js';
import { looksLikePixelArt, strip, type PictureFrame } from '../../skin/frame-picture.js';
import { sheetAddressOf } from '../../skin/model/sprite-address.js';
import type { GzSprite } from '../../skin/sprite.js';
import { slottedIcon } from './art.js';
import type { FullEffect } from '../model/effect.js';

const sheetReader = /* @__PURE__ */ new LazyModule(() => import('../../skin/sheet-frames.js'));

/** A user's art for coins. */
export interface CoinPicture {
  /** One frame is spun by the kit. More are played in turn. */
  readonly frames: readonly PictureFrame[];
  /** Whether it is pixel art. */
  readonly crisp: boolean;
}

export interface PictureSource {
  /** The same for the same art. */
  readonly key: string;
  load(): Promise<CoinPicture>;
}

const MAX_FRAMES = 64;
/** An effect's frames that are no larger than this are taken for pixel art. */
const PIXEL_ART = 32;
/** The side at which an icon with no pixels of its own is drawn. */
const VECTOR_SIDE = 128;

/** Where the art of a counter's coins comes from: its effect, else its slotted icon. With neither it is built in. */
export function pictureSourceOf(counter: Element, { sheet, image, frames }: FullEffect): PictureSource | undefined {
  if (sheet) return { key: `sheet ${sheet}`, load: async () => bySize(await sheetFrames(sheet)) };
  if (image) return { key: `${frames} ${image}`, load: async () => bySize(await loadStrip(image, frames)) };
  const slotted = slottedIcon(counter);
  if (!slotted) return undefined;
  const icon = slotted.querySelector('img, svg, gz-sprite') ?? slotted;
  if (icon.localName === 'gz-sprite') return spriteSource(icon as GzSprite);
  const { imageRendering, color, fontFamily } = getComputedStyle(icon);
  const crisp = /pixelated|crisp/.test(imageRendering);
  const url =
    icon instanceof HTMLImageElement ? icon.currentSrc || icon.src : icon instanceof SVGElement && svgUrl(icon);
  if (url) return { key: `${crisp} ${url}`, load: async () => ({ frames: await loadStrip(url), crisp }) };
  const text = icon.textContent.trim();
  if (!text) return undefined;
  return {
    key: `${color} ${fontFamily} ${text}`,
    load: async () => ({
      frames: strip(lettering(text, color, fontFamily), { width: VECTOR_SIDE, height: VECTOR_SIDE }),
      crisp,
    }),
  };
}

function bySize(frames: PictureFrame[]): CoinPicture {
  return { frames, crisp: frames.every(({ size }) => Math.max(size.width, size.height) <= PIXEL_ART) };
}

async function loadStrip(url: string, count?: number): Promise<PictureFrame[]> {
  const image = await loadImage(url);
  return strip(image, image, count);
}

/** The frames of the clip that the URL names after a "#", or else of the sheet's first clip. */
async function sheetFrames(url: string): Promise<PictureFrame[]> {
  const frames = await (await sheetReader.load()).loadFrames(sheetAddressOf(url) ?? { url, name: '' });
  if (frames.length <= MAX_FRAMES) return frames;
  const values = { count: frames.length, limit: MAX_FRAMES };
  throw fault(RangeError, from(url, say('{count} frames are more than {limit}.', values)));
}

/** The coins load the sprite's `src` themselves, because WebGL needs a picture that was fetched with CORS. */
function spriteSource(sprite: GzSprite): PictureSource | undefined {
  const src = sprite.src?.trim();
  if (!src) return undefined;
  return {
    key: `sprite ${src}`,
    async load() {
      const frames = await (sheetAddressOf(src) ? sheetFrames(src) : loadStrip(src));
      return { frames, crisp: looksLikePixelArt(frames[0]!) };
    },
  };
}

/** An inline SVG as a picture. It leaves the page's styles behind, so each shape takes its computed paint along. */
function svgUrl(icon: SVGElement): string | undefined {
  // What a `use` points to is not in the copy.
  if (icon.querySelector('use')) return undefined;
  const copy = icon.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll('*');
  icon.querySelectorAll('*').forEach((shape, index) => {
    const style = getComputedStyle(shape);
    copies[index]!.removeAttribute('style');
    for (const name of ['fill', 'stroke', 'stroke-width', 'opacity', 'stop-color'])
      copies[index]!.setAttribute(name, style.getPropertyValue(name));
  });
  if (!copy.hasAttribute('viewBox')) copy.setAttribute('viewBox', `0 0 ${icon.clientWidth} ${icon.clientHeight}`);
  for (const side of ['width', 'height']) copy.setAttribute(side, `${VECTOR_SIDE}`);
  return `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
}

/** An emoji or a sign, such as ★, as a picture. */
function lettering(text: string, color: string, fontFamily: string): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: VECTOR_SIDE, height: VECTOR_SIDE });
  const context = canvas.getContext('2d')!;
  const font = `bold ${VECTOR_SIDE * 0.8}px ${fontFamily}`;
  Object.assign(context, { font, fillStyle: color, textAlign: 'center', textBaseline: 'middle' });
  context.fillText(text, VECTOR_SIDE / 2, VECTOR_SIDE * 0.55, VECTOR_SIDE);
  return canvas;
}
