import { parsePointer } from '../../../core/model/pointer.js';
import type { CanvasPictures } from './canvas-pictures.js';
import type { Background } from './ground-layer.js';
import { fault, say } from '../../../core/model/message.js';
import type { EditorDocument } from '../../document/model/editor-document.js';

/** The properties of a canvas that choose its background. */
interface Source extends Pick<Element, 'getAttribute'> {
  readonly store: EditorDocument;
  readonly background: string;
  readonly backgroundPath: string;
  readonly backgroundScale: number;
}

const MAX_SCALE = 1_000_000;

const isScale = (scale: number): boolean => Number.isFinite(scale) && scale > 0 && scale <= MAX_SCALE;

/** Throws for a scale or a path that cannot be used. */
export function checkBackground(source: Source): void {
  const scale = source.backgroundScale ?? 1;
  if (!isScale(scale)) {
    const values = {
      name: 'background-scale',
      max: MAX_SCALE,
      value: source.getAttribute('background-scale') ?? String(scale),
    };
    throw fault(RangeError, say('{name} must be more than 0 and at most {max}, not {value}.', values));
  }
  parsePointer(source.backgroundPath ?? '');
}

/** The level's picture, once it has loaded. A URL in the data counts from its file, and one in the attribute from the page. */
export function backgroundOf(source: Source, pictures: CanvasPictures): Background | undefined {
  const { store, background, backgroundPath, backgroundScale } = source;
  const inData = backgroundPath?.startsWith('/') ? store.get(backgroundPath) : undefined;
  const isInData = typeof inData === 'string' && inData !== '';
  const image = isInData ? pictures.imageAt(inData) : background && pictures.pageImageAt(background);
  if (!image) return undefined;
  const scale = isScale(backgroundScale) ? backgroundScale : 1;
  return { image, rect: { left: 0, top: 0, right: image.width * scale, bottom: image.height * scale } };
}
