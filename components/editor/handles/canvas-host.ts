import type { EditSession } from '../document/edit-session.js';
import type { EditorDocument } from '../document/model/editor-document.js';
import type { Board } from './model/board.js';
import type { Handle, Tools } from './model/handle.js';
import type { strings } from './strings.js';

/** Each gesture is also a custom state of the element. */
export const GESTURES = ['dragging', 'panning', 'selecting'] as const;

/** With `adding`, every press acts as if Shift were held, for a finger that has no Shift. */
export type Activity = (typeof GESTURES)[number] | 'ready-to-pan' | 'adding' | 'snapping';

/** What the pointer, the keyboard and the buttons need of the canvas. */
export interface CanvasHost {
  readonly board: Board;
  store(): EditorDocument;
  text(): ReturnType<typeof strings>;
  /** The size of the grid to snap to, or 0 for none. */
  grid(): number;
  select(handles: Iterable<Handle>): void;
  chooseTools(tools: Tools): void;
  beginEdit(label: string): EditSession;
  /** Makes some of a session's edits. If they throw, as a user's kind may, that is shown and the session is cancelled. */
  change(session: EditSession, work: (store: EditorDocument) => void): void;
  /** Tells a screen reader what is selected. With a `notice`, it shows and announces that instead. */
  announce(notice?: string): void;
  isActive(activity: Activity): boolean;
  setActivity(activity: Activity, on: boolean): void;
  /** Gives the keyboard to the game that the canvas lies over. */
  leave(): void;
}
