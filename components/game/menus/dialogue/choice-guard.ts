/** Longer than the gap between the presses of someone who hurries through a text, in milliseconds. */
const QUIET = 500;

/** A mouse that has gone this many pixels since its last press was aimed. */
const AIMED = 24;

/** Keeps a button that is being mashed from picking a choice. It lets a press through after a pause, or after a move. */
export class ChoiceGuard {
  isOpen = false;
  readonly #changed: () => void;
  #timer?: ReturnType<typeof setTimeout>;
  #lastPress?: PointerEvent;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Shuts the guard until no press has come for a while. */
  wait(): void {
    this.#set(false);
    this.#timer = setTimeout(() => this.open(), QUIET);
  }

  open(): void {
    this.#set(true);
  }

  shut(): void {
    this.#set(false);
  }

  /** Hears each press of a pointer on the dialogue. Two thumbs can mash far apart, so only a mouse counts as aimed. */
  pressed(press: PointerEvent): void {
    if (press.pointerType !== 'mouse') return;
    const last = this.#lastPress ?? press;
    if (this.#timer && Math.hypot(press.x - last.x, press.y - last.y) > AIMED) this.open();
    this.#lastPress = press;
  }

  #set(isOpen: boolean): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.isOpen = isOpen;
    this.#changed();
  }
}
