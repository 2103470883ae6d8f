// The stored form of a draft. Every later release has to read it, so a change to it, or to `Edit`, needs a new version.
import { isArray, isObject, type Json } from '../../foundation/model/json.js';
import type { DocumentStore } from '../model/document-store.js';
import type { Edit } from '../model/edit.js';
import { editsOfText, fileText, plainText } from '../model/file-text.js';
import { toSnapshot } from '../model/snapshot.js';
import type { FileState } from '../session/file-state.js';

const FORMAT = 'gizmokit/draft';
const VERSION = 2;

/** It holds what the text is made from, since making that of a large file would stall the game at every pause. */
export interface Draft {
  readonly format: typeof FORMAT;
  /** Version 1 lacks `tab`, `source`, `base` and `file.isFromUser`, and is otherwise the same. */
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
  /** Those that lead from a file's text to the value. The first holds that text. */
  readonly edits: readonly Edit[];
}

/** The document must have data. */
export function draftOf(
  store: DocumentStore,
  { name, url, handle, text, isFromUser }: FileState,
  details: Pick<Draft, 'time' | 'source' | 'base'>,
): Draft {
  const file = { name, url, handle, text, isFromUser };
  return {
    format: FORMAT,
    version: VERSION,
    ...details,
    file,
    value: store.ownValue!,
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
  const value = toSnapshot(draft.value);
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
