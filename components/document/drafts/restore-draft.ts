import { jsonEqual, type Json } from '../../foundation/model/json.js';
import { valueAt } from '../../foundation/model/pointer.js';
import { countDifferences, hasSameLongIntegers, mergeChanges, type Change } from '../model/compare.js';
import type { EditorDocument } from '../model/editor-document.js';
import { parseJson } from '../model/json-text.js';
import { lastingUrl, withoutQuery, type FileState } from '../session/file-state.js';
import type { SessionState } from '../session/session-state.js';
import { draftText, type Draft } from './stored-draft.js';

/** How many values restoring a draft would change: in the document, or in the draft's own file if that is another. */
export function differenceOf(draft: Draft, { store, state }: SessionState): number {
  const count = countDifferences(draft.value, store.ownValue);
  if (count === 0) return hasSameLongIntegers(draftText(draft), store.serialize()) ? 0 : 1;
  const base = baseOf(draft);
  if (base === undefined) return count;
  if (!isSameFile(draft.file, state)) return countDifferences(draft.value, base) || count;
  const changes = mergeChanges(base, store.ownValue, draft.value);
  const changed = changes.reduce(
    (sum, { path, value }) => sum + countDifferences(value, valueAt(store.ownValue, path)),
    0,
  );
  return changed || (hasSameLongIntegers(draftText(draft), draft.file.text ?? '') ? 0 : 1);
}

/**
 * Brings a draft's work into the document, as one undo step. Returns the data that an undo goes back to.
 * @param setAside Keeps the work that is open as a draft of its own. It is called if that work has to make way.
 */
export function restoreDraft(draft: Draft, session: SessionState, setAside: () => void): Json | undefined {
  const { store } = session;
  const [text, base] = [draftText(draft), baseOf(draft)];
  session.checkData(draft.value);
  session.typing.finish();
  if (!isSameFile(draft.file, session.state)) {
    setAside();
    session.replace(base ?? {}, draft.file, draft.file.text);
  }
  const before = store.ownValue;
  // Merged changes hold rounded numbers, so a draft that moved or typed a 64-bit integer is taken as a whole text.
  const canMerge = base !== undefined && !jsonEqual(base, before) && hasSameLongIntegers(text, draft.file.text ?? '');
  const changes = canMerge ? mergeChanges(base, before, draft.value) : undefined;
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
  const step = store.begin('Restore');
  for (const { path, value } of changes) {
    if (value === undefined) store.remove(path);
    else store.set(path, value);
  }
  step.commit();
}

function isSameFile(a: FileState, b: FileState): boolean {
  const placeOf = ({ url }: FileState): string => withoutQuery(lastingUrl(url) ?? '');
  return a.name === b.name && placeOf(a) === placeOf(b);
}

/** The data that a draft's work began from. Nothing if that is unknown or damaged. */
function baseOf({ base, file }: Draft): Json | undefined {
  try {
    return base === undefined && file.text !== undefined ? parseJson(file.text) : base;
  } catch {
    return undefined;
  }
}
