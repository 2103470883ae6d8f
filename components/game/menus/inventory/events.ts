/** `gz-use`: the player asks to use an item. The game decides what that does, and whether it removes the item. */
export class GzUseEvent extends Event {
  constructor(
    /** The item's id. */
    readonly item: string,
    /** The index of its slot. */
    readonly slot: number,
  ) {
    super('gz-use', { bubbles: true, composed: true });
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'gz-use': GzUseEvent;
  }
}
