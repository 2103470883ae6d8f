// Where a document's drafts are kept, and which of the drafts kept there are its own.
import { devServer } from '../model/dev-server.js';
import { lastingUrl, withoutQuery, type FileState } from '../files/file-state.js';
import type { Source } from '../files/session-state.js';
import type { Draft } from './stored-draft.js';

export interface DraftHome {
  /** The first part of each draft's key. */
  readonly key: string;
  /** Names the data that the page gave the document: its URL, or else a hash of it. */
  readonly source: string;
  readonly isPersist: boolean;
}

const hashes = new WeakMap<Source, string>();

export function homeOf(source: Source, persist: string): DraftHome {
  if (source.url !== undefined) {
    // Several projects take turns at a dev server's address.
    const project = devServer()?.project;
    const file = project ? `${project} ${new URL(source.url).pathname}` : withoutQuery(source.url);
    return { key: persist || file, source: source.url, isPersist: Boolean(persist) };
  }
  const hash = hashes.get(source) ?? `data:${fnv1a(JSON.stringify(source.data) ?? '')}`;
  hashes.set(source, hash);
  return { key: persist || `${location.pathname} ${hash}`, source: hash, isPersist: Boolean(persist) };
}

/**
 * Whether a draft under the home's key is about the file that is open. One `persist` may serve several files in turn,
 * and a URL's query may name another file or only defeat a cache.
 */
export function belongsTo(draft: Draft, home: DraftHome, file: FileState): boolean {
  const [theirs, ours] = [lastingUrl(draft.source ?? draft.file.url), lastingUrl(home.source)];
  if (!theirs || !ours || theirs === ours) return true;
  const isSamePath = new URL(theirs).pathname === new URL(ours).pathname;
  return isSamePath && (home.isPersist || draft.file.text === file.text);
}

/** The 32-bit FNV-1a hash. The platform's own hashes need a secure context. */
function fnv1a(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16);
}
