// Small sheets whose every pixel is known.
import { urlOf } from '../../support/page.js';

export const COLORS = {
  r: [255, 0, 0],
  g: [0, 255, 0],
  b: [0, 0, 255],
  y: [255, 255, 0],
  k: [0, 0, 0],
  w: [255, 255, 255],
};

/** A PNG from rows of the letters above, in which a dot is a clear pixel. */
export function pictureUrl(rows) {
  const lines = rows.trim().split(/\s+/);
  const canvas = Object.assign(document.createElement('canvas'), { width: lines[0].length, height: lines.length });
  const context = canvas.getContext('2d');
  lines.forEach((line, y) =>
    [...line].forEach((letter, x) => {
      context.fillStyle = letter === '.' ? 'transparent' : `rgb(${COLORS[letter]})`;
      context.fillRect(x, y, 1, 1);
    }),
  );
  return canvas.toDataURL();
}

export const box = (x, y, w, h) => ({ x, y, w, h });

export const sheetUrl = (rows, frames, { meta, ...more } = {}) =>
  urlOf({ frames, ...more, meta: { image: pictureUrl(rows), ...meta } });

/** The letters of some pixels, with a question mark for any other colour. */
export function lettersAt({ data, width }, points) {
  const letterAt = ([x, y]) => {
    const color = [...data.slice((y * width + x) * 4, (y * width + x) * 4 + 3)].join();
    return Object.keys(COLORS).find((letter) => COLORS[letter].join() === color) ?? '?';
  };
  return points.map(letterAt).join('');
}
