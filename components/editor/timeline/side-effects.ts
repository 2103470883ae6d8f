import { languageOf, translationOf } from '../../core/language.js';
import { say, type Wording } from '../../core/model/message.js';
import { valueAt } from '../../core/model/pointer.js';
import type { EditorElement } from '../document/editor-element.js';
import type { AnimatorEdits } from './model/animator-edits.js';
import type { SideEffects } from './model/state-links.js';
import { strings } from './strings.js';

const TOPIC = 'side-effects';
const MOST_LISTED = 5;

/** Tells the user what else the edit that was just made has changed. The notice goes with the next edit, which its Undo would take back. */
export function tellSideEffects(host: EditorElement, sentences: SideEffects): void {
  if (sentences.length === 0) return;
  const {
    store,
    documentSession: { notices },
  } = host;
  const more = sentences.length - MOST_LISTED;
  const listed: Wording[] = [
    ...sentences.slice(0, MOST_LISTED),
    ...(more > 0 ? [say('There are {more} more changes.', { more })] : []),
  ];
  const stop = store.watch(({ cause }) => {
    if (cause === 'state' || cause === 'schema' || cause === 'live') return;
    stop();
    notices.withdraw(TOPIC);
  });
  notices.ask(TOPIC, {
    near: host,
    question: (_, language) => listed.map((sentence) => translationOf(language).message(sentence)).join(' '),
    choices: [
      { label: () => strings(languageOf(host)).undo, choose: () => store.undo() },
      { label: () => strings(languageOf(host)).dismiss, choose: stop },
    ],
  });
}

/** Deletes a state as one undo step, and says which links went with it. */
export function deleteState(
  host: EditorElement,
  edit: (label: string, change: () => void) => void,
  edits: AnimatorEdits,
  index: number,
): void {
  const name = String(valueAt(host.store.value, `${host.path}/states/${index}/name`));
  let effects: SideEffects = [];
  edit(strings(languageOf(host)).deleteState, () => (effects = edits.removeState(index)));
  if (effects.length > 0) tellSideEffects(host, [say('"{name}" was deleted.', { name }), ...effects]);
}
