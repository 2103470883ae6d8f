// `meta.image` is often a path on the artist's disk, so a sheet's picture has to be looked for.

/** A path from a root, a Windows drive or a home folder, or a URL with a scheme. */
const ABSOLUTE = /^(\/|~\/|[a-z][a-z\d+.-]*:)/i;

/**
 * The paths to try for a sheet's picture, best first and relative to its JSON file: `image` where it is relative, its
 * base name, and the JSON's own name with `.png`.
 */
export function picturePaths(image: string, jsonName = ''): string[] {
  const path = image.replaceAll('\\', '/');
  const stem = baseName(jsonName).replace(/\.[^.]*$/, '');
  const paths = [ABSOLUTE.test(path) ? '' : path, baseName(path), stem && `${stem}.png`];
  return [...new Set(paths)].filter(Boolean);
}

/** The same as bare file names, to match against files that were dropped or picked. */
export function pictureNames(image: string, jsonName = ''): string[] {
  return [...new Set(picturePaths(image, jsonName).map(baseName))];
}

/** The same as URLs, for a sheet at the absolute URL `jsonUrl`. Nothing lies beside a `blob:` or `data:` URL. */
export function pictureUrls(image: string, jsonUrl: string | URL, tryOwnName = true): string[] {
  if (image.startsWith('data:image/')) return [image];
  const { pathname, href } = new URL(jsonUrl);
  if (!pathname.startsWith('/')) return [];
  // A file's name may hold "#", "?" or "%". The name in the JSON's URL is escaped already.
  const escaped = picturePaths(image).map((path) => path.replace(/[%#?]/g, encodeURIComponent));
  const urls = [...escaped, ...picturePaths('', tryOwnName ? pathname : '')].map(
    (path) => new URL(`./${path}`, href).href,
  );
  return [...new Set(urls)];
}

function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
