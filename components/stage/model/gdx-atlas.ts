// The `.atlas` text of libGDX and Spine. The old layout has `xy`, `size`, `orig` and `offset`, and the new one `bounds` and `offsets`.
import { checkSize } from '../../core/load/model/limits.js';
import { fault, say } from '../../core/model/message.js';
import { packedSheet } from './packed-clips.js';
import { invalid, LEAST, numberInText } from './sprite-sheet-fields.js';
import { DEFAULT_SECONDS, MAX_FRAMES } from './sprite-sheet-frames.js';
import type { SpriteFrame, SpriteSheet } from './sprite-sheet.js';

/** A page or a region: a line with its name, and then lines of `field: values`. */
interface Section {
  readonly name: string;
  readonly fields: Map<string, string>;
}

/** The quarter turns counterclockwise for each value of `rotate`. */
const TURNS = new Map([['false', 0], ['0', 0], ['true', 1], ['90', 1], ['270', 3]]); // prettier-ignore

/** Reads the text of a libGDX or Spine `.atlas` file. Throws an error that names what is wrong with it. */
export function readGdxAtlas(text: string): SpriteSheet {
  if (typeof text !== 'string') throw new TypeError('The sprite sheet must be the text of its file.');
  checkSize(text.length);
  const regions: { region: Section; page: Section }[] = [];
  let page: Section | undefined;
  let section: Section | undefined;
  let followsGap = true;
  for (const [raw] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    const line = raw.trim();
    const colon = line.indexOf(':');
    if (line === '') followsGap = true;
    else if (colon >= 0) section?.fields.set(line.slice(0, colon).trim(), line.slice(colon + 1).trim());
    else {
      section = { name: line, fields: new Map() };
      // An empty line ends a page. One that was typed between two regions is told from that by the name that follows.
      if (!page || (followsGap && /\.(png|jpe?g|webp|avif|gif|bmp|ktx2?|cim|etc1|pvr|zktx)$/i.test(line)))
        page = section;
      else if (regions.push({ region: section, page }) > MAX_FRAMES)
        throw fault(RangeError, say('{+owner} takes the sheet past 100,000 frames.', { owner: ownerOf(section) }));
      followsGap = false;
    }
  }
  if (regions.length === 0) throw new TypeError('This text is not a libGDX atlas: it has no regions.');
  return packedSheet(regions.map(({ region, page }) => readRegion(region, page)));
}

function ownerOf({ name }: Section): ReturnType<typeof say> {
  return say('Frame "{name}"', { name: name.slice(0, 100) });
}

function readRegion(region: Section, page: Section): SpriteFrame {
  const { fields } = region;
  const owner = ownerOf(region);
  const numbers = (field: string, count: number, min?: number): number[] | undefined => {
    const values = fields.get(field)?.split(',', count + 1);
    if (values && values.length !== count) throw invalid(owner, field, fields.get(field));
    return values?.map((value) => numberInText(owner, field, value, min));
  };
  const bounds = numbers('bounds', 4, 0) ?? [...(numbers('xy', 2, 0) ?? []), ...(numbers('size', 2, 0) ?? [])];
  if (bounds.length < 4) throw invalid(owner, 'bounds', undefined);
  const [x, y, width, height] = bounds as [number, number, number, number];
  const [left = 0, bottom = 0, fullWidth = 0, fullHeight = 0] = numbers('offsets', 4) ?? [
    ...(numbers('offset', 2) ?? [0, 0]),
    ...(numbers('orig', 2, 0) ?? []),
  ];
  const size = fullWidth > 0 && fullHeight > 0 ? { width: fullWidth, height: fullHeight } : { width, height };

  const rotate = fields.get('rotate')?.toLowerCase() ?? 'false';
  const turns = TURNS.get(rotate);
  if (rotate === '180')
    throw fault(RangeError, say('{+owner} is upside down. Pack the atlas with rectangles, not polygons.', { owner }));
  if (turns === undefined) throw invalid(owner, 'rotate', rotate);
  const [index = -1] = numbers('index', 1) ?? [];
  const split = numbers('split', 4)?.map((side) => Math.max(0, side));
  return {
    // The packer took the index from the end of the file's name.
    name: index < 0 ? region.name : `${region.name}_${index}`,
    image: page.name,
    duration: DEFAULT_SECONDS,
    rect: turns ? { x, y, width: height, height: width } : { x, y, width, height },
    rotated: turns > 0,
    ...(turns === 1 && { counterclockwise: true }),
    // The file counts from the bottom.
    offset: { x: left, y: size.height - height - bottom },
    size,
    pivot: { x: size.width / 2, y: size.height },
    scale: numberInText('The sheet', 'scale', page.fields.get('scale') ?? '1', LEAST),
    ...(split && { borders: { left: split[0]!, right: split[1]!, top: split[2]!, bottom: split[3]! } }),
  };
}
