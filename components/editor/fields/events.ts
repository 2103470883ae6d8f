/** `gz-cancel`: an edit that fired `input` has ended on the value that it started from, so no `change` follows. */
export class GzCancelEvent extends Event {
  constructor() {
    super('gz-cancel', { bubbles: true });
  }
}

/** `gz-open` and `gz-close`: a dropdown opened or closed. They do not bubble. */
export class GzToggleEvent extends Event {
  constructor(readonly open: boolean) {
    super(open ? 'gz-open' : 'gz-close');
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'gz-cancel': GzCancelEvent;
    'gz-open': GzToggleEvent;
    'gz-close': GzToggleEvent;
  }
}
