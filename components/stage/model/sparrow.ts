// The XML of Sparrow and Starling, which TexturePacker, Adobe Animate and ShoeBox also write.
import { childElements, readXml } from '../../core/load/model/xml-text.js';
import { say } from '../../core/model/message.js';
import type { Vec2 } from '../../core/model/vector.js';
import { packedSheet } from './packed-clips.js';
import { numberInText } from './sprite-sheet-fields.js';
import { DEFAULT_SECONDS } from './sprite-sheet-frames.js';
import type { SpriteFrame, SpriteSheet } from './sprite-sheet.js';

/** Reads the text of a Sparrow or Starling XML file. Throws an error that names what is wrong with it. */
export function readSparrowSheet(text: string): SpriteSheet {
  if (typeof text !== 'string') throw new TypeError('The sprite sheet must be the text of its file.');
  const root = readXml(text);
  const entries = root.name === 'TextureAtlas' ? childElements(root, 'SubTexture') : [];
  if (entries.length === 0)
    throw new TypeError('This XML is not a sprite sheet: it has no <SubTexture> in a <TextureAtlas>.');
  const read = entries.map(({ attributes }, index) =>
    readSubTexture(attributes, index, root.attributes.imagePath ?? ''),
  );
  const frames = read.map(({ frame }) => frame);
  const { clips } = packedSheet(frames);
  // Adobe Animate writes a pivot only on the first frame of a clip. `default` may hold frames that are unrelated.
  for (const clip of clips.filter(({ frames: played }) => played.length < frames.length || clips.length === 1)) {
    let pivot: Vec2 | undefined;
    for (const index of clip.frames) {
      pivot = read[index]!.pivot ?? pivot;
      if (pivot) frames[index] = { ...frames[index]!, pivot };
    }
  }
  return { frames, clips };
}

function readSubTexture(
  attributes: Readonly<Record<string, string>>,
  index: number,
  image: string,
): { frame: SpriteFrame; pivot?: Vec2 } {
  const { name = `${index}`, pivotX, pivotY } = attributes;
  const owner = say('Frame "{name}"', { name });
  const length = (field: string, fallback?: string): number =>
    numberInText(owner, field, attributes[field] ?? fallback, 0);
  const place = (field: string): number => numberInText(owner, field, attributes[field] ?? '0');
  const rect = { x: length('x'), y: length('y'), width: length('width'), height: length('height') };
  // The rectangle is given as it lies in the picture, and the frame around it as it is upright.
  const rotated = /^(true|1)$/i.test(attributes.rotated ?? '');
  const box = { width: length('frameWidth', '0'), height: length('frameHeight', '0') };
  const isTrimmed = box.width > 0 && box.height > 0;
  const [width, height] = rotated ? [rect.height, rect.width] : [rect.width, rect.height];
  const size = isTrimmed ? box : { width, height };
  const offset = isTrimmed ? { x: 0 - place('frameX'), y: 0 - place('frameY') } : { x: 0, y: 0 };
  const foot = { x: size.width / 2, y: size.height };
  return {
    frame: { name, image, duration: DEFAULT_SECONDS, rect, rotated, offset, size, pivot: foot, scale: 1 },
    pivot: (pivotX ?? pivotY) === undefined ? undefined : { x: place('pivotX'), y: place('pivotY') },
  };
}
