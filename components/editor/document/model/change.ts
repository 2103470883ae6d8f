// The changes that a document reports to its listeners, and the gestures that group them.
import type { Edit } from './edit.js';

/** Edits that make one undo step. The first call of `commit` or `cancel` ends it, and later calls do nothing. */
export interface Gesture {
  commit(): void;
  cancel(): void;
  /** @internal False once it has ended, also with an outer gesture or because the data was replaced. */
  isOpen(): boolean;
}

/** A gesture that knows its own edits from those that code makes while it runs. */
export interface UserGesture extends Gesture {
  /** Runs the gesture's own code. */
  run(work: () => void): void;
  /** Runs code that reports the gesture's latest edit to listeners. */
  tell(work: () => void): void;
}

/** What `watch` reports. The causes `state` and `schema` leave the value unchanged. `live` is a change by a watched game. */
export interface DocumentChange {
  readonly cause: 'edit' | 'undo' | 'redo' | 'cancel' | 'live' | 'reset' | 'schema' | 'state';
  /** In the order applied. A reset has none: everything may have changed. */
  readonly edits: readonly Edit[];
  /** Who made the change. A redo counts as `undo`. */
  readonly origin: 'gesture' | 'code' | 'undo' | 'game';
  /** With the origin `gesture`, which one. */
  readonly gesture?: Gesture;
}
