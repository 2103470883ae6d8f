/** `gz-letter`: a letter of a dialogue has appeared. */
export class GzLetterEvent extends Event {
  /** @internal */
  constructor(
    readonly letter: string,
    readonly speaker: string | undefined,
  ) {
    super('gz-letter', { bubbles: true, composed: true });
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'gz-letter': GzLetterEvent;
  }
}
