/** Aseprite JSON for a row of 4 px frames with these durations in milliseconds. */
export function asepriteJson(durations, frameTags = [], image = 'row.png') {
  const frames = durations.map((duration, index) => ({
    filename: `row ${index}.aseprite`,
    frame: { x: index * 4, y: 0, w: 4, h: 4 },
    spriteSourceSize: { x: 0, y: 0, w: 4, h: 4 },
    sourceSize: { w: 4, h: 4 },
    duration,
  }));
  return { frames, meta: { image, frameTags } };
}
