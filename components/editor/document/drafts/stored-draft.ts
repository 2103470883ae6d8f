// The stored form of a draft. Every later release has to read it, so a change to it, or to `Edit`, needs a new version.
import { isArray, isObject, type Json } from '../../../core/model/json.js';
import type { EditorDocument } from '../model/editor-document.js';
import type { Edit } from '../model/edit.js';
import { editsOfText, fileText, plainText } from '../text/file-text.js';
import { parseOwnText } from '../../../core/load/model/json-text.js';
import { digitsIn, rounded, withDigits, type Digits } from '../../../core/model/snapshot/long-integers.js';
import { toSnapshot } from '../../../core/model/snapshot/snapshot.js';
import type { FileState } from '../files/file-state.js';

const FORMAT = 'gizmokit/draft';
const VERSION = 2;

/** It holds what the text is made from, since making that of a large file would stall the game at every pause. */
export interface Draft {
  readonly format: typeof FORMAT;
  /** Version 1 lacks `tab`, `source`, `base`, `digits` and `file.isFromUser`, and its edits lack `digits` and `parts`. */
  readonly version: number;
  /** In milliseconds since 1970. */
  readonly time: number;
  /** The tab that wrote it. */
  readonly tab?: string;
  /** Names the data that the page gave the document: its URL, or else a hash of it. */
  readonly source?: string;
  /** The data as last opened or saved, from which the work differs. */
  readonly base?: Json;
  /** The file as it was when the work began, so that a save still notices a change on disk. */
  readonly file: Omit<FileState, 'src' | 'loading'>;
  readonly value: Json;
  /** The true digits of the 64-bit integers in `value` and in `base`, which a clone of those does not have. */
  readonly digits?: { readonly value?: Digits; readonly base?: Digits };
  /** Those that lead from a file's text to the value. The first holds that text. */
  readonly edits: readonly Edit[];
}

/** The document must have data. */
export function draftOf(
  store: EditorDocument,
  { name, url, handle, text, isFromUser }: FileState,
  details: Pick<Draft, 'time' | 'tab' | 'source' | 'base'>,
): Draft {
  const file = { name, url, handle, text, isFromUser };
  const value = store.ownValue!;
  const digits = { value: digitsIn(value), base: digitsIn(details.base) };
  return {
    format: FORMAT,
    version: VERSION,
    ...details,
    file,
    value,
    digits: digits.value || digits.base ? digits : undefined,
    edits: editsOfText(store.edits),
  };
}

/** Nothing for a record that is not this release's to use, such as a later one's. Of a damaged draft it keeps what is sound. */
export function readDraft(stored: unknown): Draft | undefined {
  if (!isObject(stored) || stored.format !== FORMAT || (stored.version !== 1 && stored.version !== VERSION))
    return undefined;
  const { time, value, edits } = stored;
  if (value === undefined) return undefined;
  const file = isObject(stored.file) ? stored.file : {};
  const textOf = (field: unknown): string | undefined => (typeof field === 'string' ? field : undefined);
  const handle = isObject(file.handle) && file.handle.kind === 'file' ? (file.handle as object) : undefined;
  return {
    format: FORMAT,
    version: stored.version,
    tab: textOf(stored.tab),
    source: textOf(stored.source),
    base: stored.base,
    digits: isObject(stored.digits) ? stored.digits : undefined,
    time: Number.isFinite(time) ? (time as number) : 0,
    file: {
      name: textOf(file.name),
      url: textOf(file.url),
      handle: handle as FileSystemFileHandle | undefined,
      text: textOf(file.text),
      // In version 1, only a picked or dropped file has a text and no URL.
      isFromUser: file.isFromUser === true || (file.text !== undefined && !file.url) || undefined,
    },
    value,
    edits: isArray(edits) ? (edits as readonly Edit[]) : [],
  };
}

/** The text of a draft. Where its edits are damaged, the data still gets out. It throws only if that is no JSON. */
export function draftText(draft: Draft): string {
  const value = toSnapshot(withDigits(draft.value, draft.digits?.value));
  const overFile: Edit = { op: 'set', path: '', value, text: draft.file.text };
  for (const edits of [draft.edits, [overFile]]) {
    try {
      if (editsOfText(edits).length > 0) return fileText(value, edits);
    } catch {
      // The next way keeps less of the layout.
    }
  }
  return plainText(value);
}

/** What a draft holds, with the true digits of its 64-bit integers. */
export interface DraftContent {
  readonly text: string;
  readonly value: Json;
  /** The data that the work began from. Nothing if that is unknown or damaged. */
  readonly base: Json | undefined;
}

const contents = new WeakMap<Draft, DraftContent>();

/** It throws only if the draft's value is no JSON. */
export function contentOfDraft(draft: Draft): DraftContent {
  if (!contents.has(draft)) {
    // In version 1, only the text has the digits.
    const text = draftText(draft);
    contents.set(draft, { text, value: parseOwnText(text), base: baseOf(draft) });
  }
  return contents.get(draft)!;
}

function baseOf({ base, digits, file }: Draft): Json | undefined {
  try {
    if (base !== undefined) return toSnapshot(rounded(withDigits(base, digits?.base)));
    return file.text === undefined ? undefined : parseOwnText(file.text);
  } catch {
    return undefined;
  }
}
