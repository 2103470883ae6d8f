import { Picture } from './picture.mjs';

const gap = 1;

/**
 * Trims frames and packs them, one clip to a row. Returns the picture and its data in Aseprite's JSON array format.
 * `clips` maps each tag to its poses, and a pose has its duration in `ms`.
 */
export function packSheet(name, clips, draw) {
  const frames = [];
  const frameTags = [];
  const cutouts = [];
  const size = { w: 0, h: gap };

  for (const [tag, poses] of Object.entries(clips)) {
    const from = frames.length;
    const y = size.h;
    let x = gap;
    for (const [index, pose] of poses.entries()) {
      const source = draw(pose);
      const trim = source.bounds();
      cutouts.push({ picture: source.cropped(trim), x, y });
      frames.push({
        filename: `${name} ${tag} ${index}`,
        frame: { x, y, w: trim.w, h: trim.h },
        rotated: false,
        trimmed: trim.w < source.width || trim.h < source.height,
        spriteSourceSize: trim,
        sourceSize: { w: source.width, h: source.height },
        duration: pose.ms,
      });
      x += trim.w + gap;
      size.w = Math.max(size.w, x);
      size.h = Math.max(size.h, y + trim.h + gap);
    }
    frameTags.push({ name: tag, from, to: frames.length - 1, direction: 'forward' });
  }

  const picture = new Picture(size.w, size.h);
  for (const cutout of cutouts) picture.stamp(cutout.picture, cutout.x, cutout.y);
  const meta = { app: 'gizmokit', version: '1', image: `${name}.png`, format: 'RGBA8888', size, scale: '1', frameTags };
  return { picture, data: { frames, meta } };
}
