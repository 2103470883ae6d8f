const BUBBLING = { bubbles: true, composed: true };

/** `gz-navigate`: the player has moved, accepted, gone back or been refused. It is the cue for a sound. */
export class GzNavigateEvent extends Event {
  constructor(readonly intent: 'move' | 'accept' | 'back' | 'denied') {
    super('gz-navigate', BUBBLING);
  }
}

/** `gz-tab`: the player has chosen another tab. */
export class GzTabEvent extends Event {
  constructor(readonly index: number) {
    super('gz-tab', BUBBLING);
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'gz-navigate': GzNavigateEvent;
    'gz-tab': GzTabEvent;
  }
}
