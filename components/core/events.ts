/** `gz-error`: an element met bad input, and shows this message. */
export class GzErrorEvent extends Event {
  constructor(readonly message: string) {
    super('gz-error', { bubbles: true, composed: true });
  }
}

/** `gz-open` and `gz-close`: a menu or a dropdown opened or closed. They do not bubble. */
export class GzToggleEvent extends Event {
  constructor(readonly open: boolean) {
    super(open ? 'gz-open' : 'gz-close');
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'gz-error': GzErrorEvent;
    'gz-open': GzToggleEvent;
    'gz-close': GzToggleEvent;
  }
}
