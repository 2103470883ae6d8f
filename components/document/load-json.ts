import type { Json } from '../foundation/model/json.js';
import { messageOf } from '../foundation/model/message.js';
import { MAX_FILE_MEGABYTES } from './model/limits.js';

/** The last segment of a URL, for messages and downloads. */
export function fileNameOf(url: string): string {
  return /^(blob|data):/.test(url) ? 'data.json' : (url.split(/[?#]/)[0]?.split('/').at(-1) ?? '') || url;
}

/** Fetches and reads a JSON file. An error names the file, the place and the cause. */
export function loadJson(url: string, signal?: AbortSignal): Promise<Json> {
  return named(/^(blob|data):/.test(url) ? fileNameOf(url) : url, async () => {
    const response = await fetch(url, { signal }).catch((cause) => {
      throw new Error(`It could not be loaded (${messageOf(cause)}).`);
    });
    if (!response.ok)
      throw new Error(`It could not be loaded (${`${response.status} ${response.statusText}`.trim()}).`);
    return read(await response.blob());
  });
}

/** Reads a file that the user picked or dropped, with the same errors as {@link loadJson}. */
export function readJson(file: File): Promise<Json> {
  return named(file.name, () => read(file));
}

async function read(blob: Blob): Promise<Json> {
  if (blob.size > MAX_FILE_MEGABYTES * 1e6) throw new RangeError(`It is larger than ${MAX_FILE_MEGABYTES} MB.`);
  // Loaded here, so that an element that ships in a game carries the parser only if it reads a file.
  const [{ parseJson }, bytes] = await Promise.all([import('./model/json-text.js'), blob.arrayBuffer()]);
  return parseJson(decode(bytes));
}

function decode(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new TypeError('It is not UTF-8 text. Save it as UTF-8 and open it again.');
  }
}

async function named(name: string, work: () => Promise<Json>): Promise<Json> {
  try {
    return await work();
  } catch (cause) {
    throw new Error(`${name}: ${messageOf(cause)}`, { cause });
  }
}
