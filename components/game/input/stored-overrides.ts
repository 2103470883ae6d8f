import { jsonEqual } from '../../core/model/json.js';
import { messageOf, say, type Wording } from '../../core/model/message.js';
import type { InputMap } from './model/input-map.js';
import { actionEntries, OVERRIDES_FORMAT, type InputOverrides } from './model/read-actions.js';

type Entries = Map<string, unknown>;

const entriesOf = (overrides: unknown): Entries => new Map(actionEntries(overrides, OVERRIDES_FORMAT));

/**
 * Keeps a map's overrides in `localStorage`, and follows what other tabs store. Returns the function that stops.
 *
 * @param report Gets a problem with the storage, or undefined when that is over.
 */
export function persistOverrides(map: InputMap, name: string, report: (problem?: Wording) => void): () => void {
  const key = `gizmokit/input/${name}`;
  /** The overrides as this tab last read or wrote them. What differs from these is this tab's own change. */
  let known: Entries = new Map();
  /** What the storage would not take. It is not offered again until it changes. */
  let refused: InputOverrides | undefined;

  const readStored = (): Entries => {
    const text = localStorage.getItem(key);
    return text === null ? new Map() : entriesOf(JSON.parse(text));
  };

  const adopt = (entries: Entries): void => {
    known = entries;
    if (jsonEqual(Object.fromEntries(entries), map.overrides.actions)) return;
    map.overrides = { ...map.overrides, actions: Object.fromEntries(entries) as InputOverrides['actions'] };
  };

  /** Only the actions that changed are written, so that another tab's change of another action stays. */
  const withOwnChanges = (stored: Entries): Entries => {
    const own = entriesOf(map.overrides);
    for (const action of known.keys()) if (!own.has(action)) stored.delete(action);
    for (const [action, bindings] of own) if (!jsonEqual(bindings, known.get(action))) stored.set(action, bindings);
    return stored;
  };

  /** What cannot be read may be a newer release's, so it is put aside before it is replaced. */
  const readOrPutAside = (): Entries => {
    try {
      return readStored();
    } catch {
      localStorage.setItem(`${key}/unreadable`, localStorage.getItem(key)!);
      return new Map(known);
    }
  };

  const save = (): void => {
    const { overrides } = map;
    if (jsonEqual(overrides.actions, Object.fromEntries(known)) || jsonEqual(overrides, refused)) return;
    try {
      const merged = withOwnChanges(readOrPutAside());
      localStorage.setItem(key, JSON.stringify({ ...overrides, actions: Object.fromEntries(merged) }));
      refused = undefined;
      adopt(merged);
      report();
    } catch (cause) {
      refused = overrides;
      report(say('The changed controls could not be stored ({reason}).', { reason: messageOf(cause) }));
    }
  };

  const load = (): void => {
    try {
      // At the start, what is stored wins. With nothing stored, the overrides that code has set are saved.
      if (localStorage.getItem(key) !== null || known.size > 0) adopt(readStored());
      report();
    } catch (cause) {
      report(say('The stored controls could not be read, and are not used ({reason}).', { reason: messageOf(cause) }));
    }
  };

  const listening = new AbortController();
  // `clear()` has no key.
  addEventListener('storage', (event) => (event.key ?? key) === key && load(), { signal: listening.signal });
  load();
  save();
  const unsubscribe = map.subscribe(save);
  return () => {
    listening.abort();
    unsubscribe();
  };
}
