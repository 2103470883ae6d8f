/** `gz-error`: an element met bad input, and shows this message. */
export class GzErrorEvent extends Event {
  constructor(readonly message: string) {
    super('gz-error', { bubbles: true, composed: true });
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'gz-error': GzErrorEvent;
  }
}
