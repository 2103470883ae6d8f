import type { ReactiveController, ReactiveElement } from 'lit';
import { deepActiveElement } from '../dom.js';

/**
 * Takes the keyboard from an element when the user presses anywhere else. The browser does that itself, unless the press
 * is cancelled, and game engines such as Phaser cancel every press on their canvas.
 */
export class OutsidePress implements ReactiveController {
  readonly #host: ReactiveElement;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
    host.addEventListener('focusin', () => {
      if (this.#hasFocus) addEventListener('pointerdown', this.#onPress, true);
    });
  }

  hostDisconnected(): void {
    removeEventListener('pointerdown', this.#onPress, true);
  }

  /** Not for the focus in a child of the element, such as a game inside a `<gz-document>`. */
  get #hasFocus(): boolean {
    return Boolean(this.#host.shadowRoot?.activeElement);
  }

  readonly #onPress = (event: Event): void => {
    if (!this.#hasFocus) return this.hostDisconnected();
    // In Firefox, a press beside the page's content has the document as its target.
    const [target] = event.composedPath();
    const pressed = target instanceof Element ? outermostKitElement(target) : undefined;
    if (pressed !== outermostKitElement(this.#host)) (deepActiveElement() as HTMLElement).blur();
  };
}

/** The kit's element that renders this one, such as the inspector around a number field. */
function outermostKitElement(element: Element): Element | undefined {
  const root = element.getRootNode();
  const outer = root instanceof ShadowRoot ? outermostKitElement(root.host) : undefined;
  return outer ?? (element.localName.startsWith('gz-') ? element : undefined);
}
