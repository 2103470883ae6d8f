import type { EditSession } from '../document/edit-session.js';
import type { Board } from './model/board.js';
import type { Handle, Write } from './model/handle.js';

export type Activity = 'dragging' | 'panning' | 'ready-to-pan';

/** What the pointer and the keyboard need of the canvas. */
export interface CanvasHost {
  readonly board: Board;
  select(handle: Handle | undefined): void;
  beginMove(): EditSession;
  /** Tells a screen reader the label and the value of the selected handle. */
  announce(): void;
  setActivity(activity: Activity, on: boolean): void;
}

export function applyWrites(session: EditSession, writes: readonly Write[]): void {
  session.update((store) => writes.forEach(({ path, value }) => store.set(path, value)));
}
