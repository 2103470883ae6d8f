import { loadImage } from '../../../stage/load-image.js';
import { fault, from, say, wordingOf } from '../../../core/model/message.js';
import type { Size, Vec2 } from '../../../core/model/vector.js';
import type { SpriteFrame } from '../../../stage/model/sprite-sheet.js';
import { slottedIcon } from './art.js';
import type { FullEffect } from '../model/effect.js';

export type PictureFrame = Pick<SpriteFrame, 'rect' | 'rotated' | 'offset' | 'size'> & { image: CanvasImageSource };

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
const ORIGIN: Vec2 = { x: 0, y: 0 };

/** Where the art of a counter's coins comes from: its effect, else its slotted icon. With neither it is built in. */
export function pictureSourceOf(counter: Element, { sheet, image, frames }: FullEffect): PictureSource | undefined {
  if (sheet) return { key: `sheet ${sheet}`, load: async () => bySize(await sheetFrames(sheet)) };
  if (image) return { key: `${frames} ${image}`, load: async () => bySize(strip(await loadImage(image), frames)) };
  const slotted = slottedIcon(counter);
  if (!slotted) return undefined;
  const icon = slotted.querySelector('img, svg') ?? slotted;
  const { imageRendering, color, fontFamily } = getComputedStyle(icon);
  const crisp = /pixelated|crisp/.test(imageRendering);
  const url =
    icon instanceof HTMLImageElement ? icon.currentSrc || icon.src : icon instanceof SVGElement && svgUrl(icon);
  if (url) return { key: `${crisp} ${url}`, load: async () => ({ frames: strip(await loadImage(url), 1), crisp }) };
  const text = icon.textContent.trim();
  if (!text) return undefined;
  return {
    key: `${color} ${fontFamily} ${text}`,
    load: async () => ({ frames: strip(lettering(text, color, fontFamily), 1), crisp }),
  };
}

function bySize(frames: PictureFrame[]): CoinPicture {
  return { frames, crisp: frames.every(({ size }) => Math.max(size.width, size.height) <= PIXEL_ART) };
}

/** Cuts a picture into frames that lie side by side. */
function strip(image: CanvasImageSource & Size, count: number): PictureFrame[] {
  const size = { width: image.width / count, height: image.height };
  return Array.from({ length: count }, (_, frame) => {
    return { image, size, rect: { x: frame * size.width, y: 0, ...size }, offset: ORIGIN, rotated: false };
  });
}

/** The frames of a sheet's first clip. */
async function sheetFrames(url: string): Promise<PictureFrame[]> {
  const [response, { readSpriteSheet }, { pictureUrls }] = await Promise.all([
    fetch(url),
    import('../../../stage/model/read-sprite-sheet.js'),
    import('../../../stage/model/sprite-sheet-picture.js'),
  ]);
  if (!response.ok) throw fault(Error, from(url, say('the server answered {status}.', { status: response.status })));
  const { frames, clips } = await response
    .json()
    .then((data) => readSpriteSheet(data))
    .catch((cause) => Promise.reject(fault(Error, from(url, wordingOf(cause)))));
  const played = clips[0]?.frames.map((index) => frames[index]!) ?? frames;
  if (played.length > MAX_FRAMES)
    throw fault(
      RangeError,
      from(url, say('{count} frames are more than {limit}.', { count: played.length, limit: MAX_FRAMES })),
    );
  const images = new Map<string, HTMLImageElement>();
  for (const { image } of played) {
    for (const candidate of images.has(image) ? [] : pictureUrls(image, new URL(url, document.baseURI))) {
      const loaded = await loadImage(candidate).catch(() => undefined);
      if (loaded && images.set(image, loaded)) break;
    }
    if (!images.has(image))
      throw fault(Error, from(url, say('its picture "{name}" cannot be loaded.', { name: image })));
  }
  return played.map((frame) => ({ ...frame, image: images.get(frame.image)! }));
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
