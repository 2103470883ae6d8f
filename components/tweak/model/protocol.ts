// What the Vite plugin and the page agree on.
import type { DevServer } from '../../editor/document/model/dev-server.js';

/** Below Vite's `base`, this serves the tweaks' files. One that has not been saved yet is an empty object. */
export const TWEAKS_PATH = '/@gizmokit/tweaks/';

/** The hot event that names a source file that has changed. */
export const MODULE_CHANGED = 'gizmokit:module-changed';

export interface TidyingServer extends DevServer {
  /** By a file's URL, what its text goes through before it is written. */
  readonly tidiers: Map<string, (text: string) => string>;
}
