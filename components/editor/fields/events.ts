/** `gz-cancel`: an edit that fired `input` has ended on the value that it started from, so no `change` follows. */
export class GzCancelEvent extends Event {
  constructor() {
    super('gz-cancel', { bubbles: true });
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'gz-cancel': GzCancelEvent;
  }
}
