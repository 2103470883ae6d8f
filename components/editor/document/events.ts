import type { Json } from '../../core/model/json.js';

/** `gz-apply`: a value of the document has been written into the `liveObject`. It is `undefined` for a removed key. */
export class GzApplyEvent extends Event {
  constructor(
    readonly path: string,
    readonly value: Json | undefined,
  ) {
    super('gz-apply', { bubbles: true, composed: true });
  }
}

/** `gz-save`: the document is about to be saved. Cancel it, or call `waitUntil`, to save it yourself. */
export class GzSaveEvent extends Event {
  /** @internal */
  readonly work: unknown[] = [];

  constructor(
    readonly name: string,
    readonly text: string,
    readonly value: Json,
  ) {
    super('gz-save', { bubbles: true, composed: true, cancelable: true });
  }

  /** Cancels the event. The document counts as saved once this resolves, unless to a `Response` that is not `ok`. */
  waitUntil(saving: unknown): void {
    if (this.eventPhase === Event.NONE) throw new Error('Call waitUntil before your gz-save listener awaits anything.');
    this.preventDefault();
    this.work.push(saving);
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'gz-apply': GzApplyEvent;
    'gz-save': GzSaveEvent;
  }
}
