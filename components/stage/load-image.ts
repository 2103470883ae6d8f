import { fault, from } from '../core/model/message.js';

/**
 * Loads and decodes an image, without pixi. It rejects with a message that names the URL, or `name` if one is given,
 * as for a `blob:` URL of a file that the user picked.
 */
export async function loadImage(url: string, name = url): Promise<HTMLImageElement> {
  // Use an element and not fetch(): a strict policy that allows blob: and data: images still refuses to fetch them.
  const image = new Image();
  // WebGL refuses an image from another origin that was loaded without CORS.
  image.crossOrigin = 'anonymous';
  image.src = url;
  try {
    await image.decode();
  } catch (cause) {
    const shown = name.startsWith('data:') ? `${name.slice(0, 40)}…` : name;
    const reason = 'the image is missing, is not an image, or is on another site that sends no CORS header.';
    throw fault(Error, from(shown, reason), { cause });
  }
  return image;
}
