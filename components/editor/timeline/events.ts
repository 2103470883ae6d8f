/** `gz-playhead`: the playhead or the state changed, so a page that draws a `timed` state should draw again. */
export class GzPlayheadEvent extends Event {
  /**
   * @param state The name of the selected state.
   * @param progress From 0 to 1.
   * @param seconds The same point of the motion, in seconds at speed 1.
   */
  constructor(
    readonly state: string,
    readonly progress: number,
    readonly seconds: number,
  ) {
    super('gz-playhead', { bubbles: true, composed: true });
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'gz-playhead': GzPlayheadEvent;
  }
}
