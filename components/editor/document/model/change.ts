// What a document tells of its changes, and the gestures that group them.
import type { Edit } from './edit.js';

/** Edits that make one undo step. Whichever of the two is called first counts. */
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
  /** Runs code that tells listeners of the gesture's latest edit. */
  tell(work: () => void): void;
}

/** What `watch` tells. With `state` and `schema` the value is as it was, and `live` shows what a watched game did. */
export interface DocumentChange {
  readonly cause: 'edit' | 'undo' | 'redo' | 'cancel' | 'live' | 'reset' | 'schema' | 'state';
  /** In the order applied. A reset has none: everything may have changed. */
  readonly edits: readonly Edit[];
  /** Who made the change. A redo counts as `undo`. */
  readonly origin: 'gesture' | 'code' | 'undo' | 'game';
  /** With the origin `gesture`, which one. */
  readonly gesture?: Gesture;
}
