import type { Json } from '../model/json.js';
import { fault, from, messageOf, say, wordingOf } from '../model/message.js';
import { decodeText } from './model/decode-text.js';
import { LazyModule } from './model/lazy-module.js';
import { checkSize } from './model/limits.js';

export interface JsonFile {
  readonly value: Json;
  readonly text: string;
}

type Parser<Result> = (text: string) => Result | Promise<Result>;

/** Asked for anything at all, the server of a single-page app answers for a missing file with its index.html. */
const ACCEPTED = 'application/json, application/*;q=0.9, text/plain;q=0.8';

/** The last segment of a URL, for messages and downloads. */
export function fileNameOf(url: string): string {
  return /^(blob|data):/.test(url) ? 'data.json' : (url.split(/[?#]/)[0]?.split('/').at(-1) ?? '') || url;
}

/** Fetches and reads a JSON file. An error names the file, the place and the cause. */
export function loadJsonFile(url: string, signal?: AbortSignal): Promise<JsonFile> {
  return loadTextFile(url, jsonFileOf, signal);
}

/** Fetches a text file of any kind, and gives it to `parse`. An error, also one of `parse`, names the file. */
export function loadTextFile<Result>(url: string, parse: Parser<Result>, signal?: AbortSignal): Promise<Result> {
  return named(/^(blob|data):/.test(url) ? fileNameOf(url) : url, async () => {
    const response = await fetch(url, { signal, headers: { accept: ACCEPTED } }).catch((cause) => {
      throw fault(Error, say('It could not be loaded ({reason}).', { reason: messageOf(cause) }));
    });
    if (!response.ok)
      throw fault(
        Error,
        say('It could not be loaded ({reason}).', { reason: `${response.status} ${response.statusText}`.trim() }),
      );
    checkSize(Number(response.headers.get('content-length')));
    return parse(await textIn(await bodyOf(response)));
  });
}

/** Reads a file that the user picked or dropped, with the same errors as {@link loadJsonFile}. */
export function readJsonFile(file: File): Promise<JsonFile> {
  return readTextFile(file, jsonFileOf);
}

export function readTextFile<Result>(file: File, parse: Parser<Result>): Promise<Result> {
  return named(file.name, async () => parse(await textIn(file)));
}

export async function loadJson(url: string, signal?: AbortSignal): Promise<Json> {
  return (await loadJsonFile(url, signal)).value;
}

export async function readJson(file: File): Promise<Json> {
  return (await readJsonFile(file)).value;
}

/** A compressed or chunked answer does not say its size, so it is counted as it comes. */
async function bodyOf(response: Response): Promise<Blob> {
  const chunks: BlobPart[] = [];
  let size = 0;
  const write = (chunk: Uint8Array<ArrayBuffer>): void => {
    size += chunk.length;
    checkSize(size);
    chunks.push(chunk);
  };
  await response.body?.pipeTo(new WritableStream({ write }));
  return new Blob(chunks);
}

/** Lazy, so that a game fetches the parser only if it reads a file. */
export const jsonParser = /* @__PURE__ */ new LazyModule(() => import('./model/json-text.js'));

async function textIn(blob: Blob): Promise<string> {
  checkSize(blob.size);
  return decodeText(await blob.arrayBuffer());
}

async function jsonFileOf(text: string): Promise<JsonFile> {
  const { parseJson } = await jsonParser.load();
  return { value: parseJson(text), text };
}

async function named<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    throw fault(Error, from(name, wordingOf(cause)), { cause });
  }
}
