import { Listeners } from '../../../core/model/listeners.js';
import { pageState } from '../../../core/model/shared-state.js';
import type { StoredText } from './model/saved-settings.js';

/** The `storage` event skips the page that wrote, where a title screen and a pause menu may both have settings. */
const writes = /* @__PURE__ */ pageState('settings-writes@1', () => new Listeners<string>());

const keyOf = (name: string): string => `gizmokit/settings/${name}`;

export function settingsStorage(name: string): StoredText {
  const key = keyOf(name);
  return {
    read: () => localStorage.getItem(key),
    write(text, suffix = '') {
      localStorage.setItem(key + suffix, text);
      // Later, so that a listener which changes a setting does not write in the middle of this write.
      queueMicrotask(() => writes().emit(key));
    },
  };
}

/** Calls back when this page or another tab has written. Returns the function that stops. */
export function watchSettings(name: string, changed: () => void): () => void {
  // `clear()` has no key.
  const hear = (key: string | null): void => void ((key ?? keyOf(name)) === keyOf(name) && changed());
  const hearTab = (event: StorageEvent): void => hear(event.key);
  const stop = writes().add(hear);
  addEventListener('storage', hearTab);
  return () => {
    stop();
    removeEventListener('storage', hearTab);
  };
}
