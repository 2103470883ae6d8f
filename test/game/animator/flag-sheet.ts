// One drawing, 6 by 4 with a colour in each corner, packed three ways: whole, trimmed, and trimmed and rotated.
// It lies at (1, 2) of a frame of 8 by 8, whose pivot is (2, 8).

const [RED, GREEN, BLUE, YELLOW] = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 255, 0]]; // prettier-ignore

/** The middle of each corner's pixel, from the pivot. */
export const FLAG_CORNERS = [
  { x: -0.5, y: -5.5, color: RED },
  { x: 4.5, y: -5.5, color: GREEN },
  { x: -0.5, y: -2.5, color: BLUE },
  { x: 4.5, y: -2.5, color: YELLOW },
];

export function flagPicture() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 24, height: 8 });
  const context = canvas.getContext('2d');
  // prettier-ignore
  for (const transform of [[1, 0, 0, 1, 1, 2], [1, 0, 0, 1, 9, 0], [0, 1, -1, 0, 22, 0]]) {
    context.setTransform(...transform);
    context.fillStyle = '#888';
    context.fillRect(0, 0, 6, 4);
    for (const { x, y, color } of FLAG_CORNERS) {
      context.fillStyle = `rgb(${color})`;
      context.fillRect(x + 0.5, y + 5.5, 1, 1);
    }
  }
  return canvas;
}

export function flagAtlas(meta = {}) {
  const common = { sourceSize: { w: 8, h: 8 }, pivot: { x: 0.25, y: 1 } };
  const trimmed = { ...common, trimmed: true, spriteSourceSize: { x: 1, y: 2, w: 6, h: 4 } };
  const frames = {
    flag_0: { ...common, frame: { x: 0, y: 0, w: 8, h: 8 }, spriteSourceSize: { x: 0, y: 0, w: 8, h: 8 } },
    flag_1: { ...trimmed, frame: { x: 9, y: 0, w: 6, h: 4 } },
    flag_2: { ...trimmed, frame: { x: 18, y: 0, w: 6, h: 4 }, rotated: true },
  };
  return { frames, meta: { image: 'flag.png', ...meta } };
}
