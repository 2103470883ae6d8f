// A box keeps typed text to itself until Enter. An editor uses this to collect that text before its subject changes.
import { composedContains } from './dom.js';

const TYPING_REQUEST = 'gz-typing';

/** `commit` leaves text that is refused in the box, to be mended. `finish` drops such text, and `drop` drops any. */
export type TypingRequest = 'commit' | 'finish' | 'drop';

/** Lets a box, or a control around one, answer the requests of a {@link PendingText}. */
export function onTypingRequest(control: EventTarget, answer: (request: TypingRequest) => void): void {
  control.addEventListener(TYPING_REQUEST, (event) => answer((event as CustomEvent<TypingRequest>).detail));
}

/** Remembers the box that was last typed in. The focus cannot tell, since a box that has left the page has lost it. */
export class PendingText {
  #typed?: { readonly editor: WeakRef<Element>; readonly controls: readonly WeakRef<EventTarget>[] };

  /** Call it for each `input` event of a box inside an editor, with the box and the controls around it. */
  typedIn(editor: Element, controls: readonly EventTarget[]): void {
    this.#typed = { editor: new WeakRef(editor), controls: controls.map((control) => new WeakRef(control)) };
  }

  commit(): void {
    this.#send('commit');
  }

  /** @param within Leaves the text alone unless it was typed inside this element. */
  finish(within?: Element): void {
    this.#send('finish', within);
  }

  drop(within?: Element): void {
    this.#send('drop', within);
  }

  #send(request: TypingRequest, within?: Element): void {
    const typed = this.#typed;
    if (!typed || (within && !composedContains(within, typed.editor.deref() ?? null))) return;
    // The edit that a box makes may lead to another request, which must not commit the text again.
    this.#typed = undefined;
    for (const control of typed.controls)
      control.deref()?.dispatchEvent(new CustomEvent(TYPING_REQUEST, { detail: request }));
    if (request === 'commit') this.#typed = typed;
  }
}
