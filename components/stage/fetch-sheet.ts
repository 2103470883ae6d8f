import { fileNameOf, loadTextFile } from '../core/load/load-json.js';
import { fault, from, say, wordingOf } from '../core/model/message.js';
import { loadImage } from './load-image.js';
import {
  checkPageCount,
  findPictures,
  isOnlyImage,
  joinPages,
  relatedPages,
  type LoadedSheet,
} from './loaded-sheet.js';
import { pictureUrls } from './model/sprite-sheet-picture.js';
import { parseSheetText } from './sheet-text.js';

/**
 * Fetches a sprite sheet with all its pages and pictures. It rejects if a page is missing or cannot be read. A missing
 * picture is only left out, since the clips play without it: `pictureProblem` reports it.
 */
export async function fetchSheet(address: string, signal?: AbortSignal): Promise<LoadedSheet> {
  const contents = await loadTextFile(address, parseSheetText, signal);
  const first = { ...contents, name: fileNameOf(address), url: new URL(address, document.baseURI).href };
  // The pages of a multipack name each other. The first is keyed without its query, so that it is not loaded again.
  const pages = new Map([[first.url.split(/[?#]/)[0]!, first]]);
  for (const page of pages.values()) {
    for (const related of relatedPages(page)) {
      const url = URL.canParse(related, page.url) ? new URL(related, page.url).href : related;
      if (pages.has(url)) continue;
      checkPageCount(pages.size + 1, first.name);
      const contents = await loadTextFile(url, parseSheetText, signal).catch((cause) => {
        const missing = say('Its page {page} is missing. {+cause}', { page: related, cause: wordingOf(cause) });
        throw fault(Error, from(page.name, missing), { cause });
      });
      pages.set(url, { ...contents, name: fileNameOf(url), url });
    }
  }
  const loaded = joinPages([...pages.values()]);
  return findPictures(loaded, async (image, page) => {
    for (const candidate of pictureUrls(image, page.url!, isOnlyImage(loaded, image))) {
      signal?.throwIfAborted();
      const picture = await loadImage(candidate).catch(() => undefined);
      if (picture) return picture;
    }
  });
}
