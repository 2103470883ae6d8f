import type { Json } from '../../../core/model/json.js';
import { countDifferences, mergeChanges, type Change } from '../model/compare.js';
import type { EditorDocument } from '../model/editor-document.js';
import { exactEqual, exactValueAt } from '../../../core/model/snapshot/long-integers.js';
import { lastingUrl, withoutQuery, type FileState } from '../files/file-state.js';
import type { SessionState } from '../files/session-state.js';
import { contentOfDraft, type Draft } from './stored-draft.js';

/** How many values restoring a draft would change: in the document, or in the draft's own file if that is another. */
export function differenceOf(draft: Draft, { store, state }: SessionState): number {
  const { value, base } = contentOfDraft(draft);
  const count = countDifferences(value, store.ownValue);
  if (count === 0 || base === undefined) return count;
  if (!isSameFile(draft.file, state)) return countDifferences(value, base) || count;
  return mergeChanges(base, store.ownValue, value)
    .map((change) => countDifferences(change.value, exactValueAt(store.ownValue, change.path)))
    .reduce((sum, each) => sum + each, 0);
}

/**
 * Brings a draft's work into the document, as one undo step. Returns the data that an undo goes back to.
 * @param setAside Keeps the work that is open as a draft of its own. It is called if that work has to make way.
 */
export function restoreDraft(draft: Draft, session: SessionState, setAside: () => void): Json | undefined {
  const { store } = session;
  const { text, value, base } = contentOfDraft(draft);
  session.checkData(value);
  session.typing.finish();
  if (!isSameFile(draft.file, session.state))
    session.replace(base ?? {}, draft.file, draft.file.text, { offerWork: true });
  const before = store.ownValue;
  // With nothing to merge, the draft's own text is taken, in which the comments have moved with their items.
  const changes = base === undefined || exactEqual(base, before) ? undefined : mergeChanges(base, before, value);
  if (!changes || changes.some(({ isConflict }) => isConflict)) {
    setAside();
    // With the text that the work began from, a save notices that the file has changed since.
    session.state = { ...session.state, text: draft.file.text };
  }
  if (draft.file.isFromUser) session.state = { ...session.state, isFromUser: true };
  if (changes) applyChanges(store, changes);
  else store.setText(text);
  return before;
}

function applyChanges(store: EditorDocument, changes: readonly Change[]): void {
  store.batch(() => {
    for (const { path, value } of changes) {
      if (value === undefined) store.remove(path);
      else store.set(path, value);
    }
  });
}

function isSameFile(a: FileState, b: FileState): boolean {
  const placeOf = ({ url }: FileState): string => withoutQuery(lastingUrl(url) ?? '');
  return a.name === b.name && placeOf(a) === placeOf(b);
}
