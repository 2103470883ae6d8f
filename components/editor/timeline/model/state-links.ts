// Everything in an animator that names a state: `next`, `start`, and the two ends of each transition.
import type { EditorDocument } from '../../document/model/editor-document.js';
import type { AnimatorData } from '../../../formats/animator.js';
import { say, type Wording } from '../../../core/model/message.js';
import { listOf, nameOf } from '../../../game/animator/model/motion.js';

/** What an edit changed besides its subject, in a sentence each. */
export type SideEffects = readonly Wording[];

export function renameLinks(store: EditorDocument, path: string, old: string, name: string): void {
  const { start, states, transitions } = store.get(path) as unknown as AnimatorData;
  const follow = (value: unknown, pointer: string): unknown => value === old && store.set(path + pointer, name);
  follow(start, '/start');
  listOf(states).forEach((state, index) => follow(state?.next, `/states/${index}/next`));
  listOf(transitions).forEach((transition, index) => {
    const { from, to } = transition ?? {};
    follow(to, `/transitions/${index}/to`);
    follow(from, `/transitions/${index}/from`);
    listOf(from as string[]).forEach((each, place) => follow(each, `/transitions/${index}/from/${place}`));
  });
}

/** Removes the links of a state that is gone. A transition from several states stays for the others. */
export function removeLinks(store: EditorDocument, path: string, name: string): SideEffects {
  const { start, states, transitions } = store.get(path) as unknown as AnimatorData;
  const effects: Wording[] = [];
  listOf(states).forEach((state, index) => {
    if (state?.next !== name) return;
    store.remove(`${path}/states/${index}/next`);
    effects.push(say('"{name}" has no next state now.', { name: nameOf(state) }));
  });
  let count = 0;
  for (const [index, transition] of [...listOf(transitions).entries()].reverse()) {
    const sources = [transition?.from].flat();
    const others = sources.filter((source) => source !== name);
    if (transition?.to === name || (others.length === 0 && sources.length > 0))
      store.remove(`${path}/transitions/${index}`);
    else if (others.length < sources.length) store.set(`${path}/transitions/${index}/from`, others);
    else continue;
    count++;
  }
  if (count > 0)
    effects.push(
      count === 1
        ? 'One transition was changed or removed.'
        : say('{count} transitions were changed or removed.', { count }),
    );
  if (start === name) {
    store.remove(`${path}/start`);
    effects.push('The animator has no start state now.');
  }
  return effects;
}
