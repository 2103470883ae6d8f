import { html, nothing, type CSSResultGroup } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { GzElement } from '../../../core/element.js';
import { FrameTask } from '../../../core/frame-clock.js';
import { baseStyles } from '../../../core/styles/base.js';
import { picture } from '../../skin/picture.js';
import { isUnset, readBetween } from '../model/read-setting.js';
import { ToastQueue, type Toast } from '../model/toast-queue.js';
import { toastStyles } from './toasts.styles.js';

const DEFAULT_SECONDS = 3;
/** A longer one was surely meant in milliseconds. */
const LONGEST_SECONDS = 300;
/** A hidden tab has no frames. The time away must not use up a toast that nobody saw. */
const LONGEST_STEP = 0.5;

export interface ToastOptions {
  /** A picture's URL, a frame of a sheet such as `items.json#arrow`, an emoji, or an element to copy. */
  readonly icon?: string | Element;
  /** How long it shows, in seconds. By default 3. */
  readonly duration?: number;
  /** Toasts with the same key become one, which counts them. */
  readonly key?: string;
}

type Icon = string | Node;

/**
 * Shows short messages, such as "Arrow ×3". Three show at once, and the rest wait their turn.
 *
 * @element gz-toasts
 * @csspart base - The stack.
 * @csspart toast - One message.
 * @csspart icon - Its picture.
 * @csspart text - Its text.
 * @csspart count - Its count, such as "×3".
 * @csspart error - The message about a toast that cannot be read.
 * @cssstate error - A message is on show.
 * @cssprop --gz-color-toast - The background of a toast.
 * @cssprop --gz-color-on-toast - Its text.
 * @cssprop --gz-color-toast-count - The background of its count.
 * @fires {GzErrorEvent} gz-error - A duration cannot be read, or too many toasts are waiting.
 */
export class GzToasts extends GzElement {
  static override styles: CSSResultGroup = [baseStyles, toastStyles];

  readonly #queue = new ToastQueue<Icon>();
  /** The toasts that a screen reader has been given, with the text that each had then. A later count is not said again. */
  #spoken = new Map<Toast<Icon>, string>();
  #leaving = 0;
  readonly #frames = new FrameTask((seconds) => this.#advance(Math.min(seconds, LONGEST_STEP)));

  /** Shows a text now, or when its turn comes. It returns false, and shows an error, if too many toasts are waiting. */
  show(text: string, options?: ToastOptions): boolean {
    const { icon, duration, key } = options ?? {};
    let seconds = DEFAULT_SECONDS;
    let isTaken = false;
    this.attempt(
      'duration',
      'duration',
      () => isUnset(duration) || (seconds = readBetween(duration, 0, LONGEST_SECONDS)),
    );
    this.attempt('queue', 'show()', () => {
      const copy = icon instanceof Element ? icon.cloneNode(true) : icon ? String(icon) : undefined;
      this.#queue.add(String(text), seconds, copy, key ?? undefined);
      isTaken = true;
    });
    this.requestUpdate();
    return isTaken;
  }

  /** Removes every toast, whether it shows or waits. */
  clear(): void {
    this.#queue.clear();
    this.#spoken.clear();
    this.clearError('queue');
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#frames.cancel();
  }

  protected override render(): unknown {
    const renderToast = ({ text, icon, count, remaining }: Toast<Icon>): unknown =>
      html`<div class="toast ${remaining > 0 ? '' : 'leaving'}" part="toast">
        ${icon ? html`<span class="icon" part="icon">${isFile(icon) ? picture(icon) : icon}</span>` : nothing}
        <span part="text" dir="auto">${text}</span>
        ${count > 1 ? keyed(count, html`<span class="count" part="count" dir="ltr">×${count}</span>`) : nothing}
      </div>`;
    const renderSpoken = ([, text]: [unknown, string]): unknown => html`<p>${text}</p>`;
    return html`<div class="base" part="base" aria-hidden="true">
        ${repeat(this.#queue.shown, (toast) => toast, renderToast)}
      </div>
      <div class="unseen" role="log" aria-live="polite">${repeat(this.#spoken, ([toast]) => toast, renderSpoken)}</div>
      ${this.renderError()}`;
  }

  protected override updated(): void {
    if (this.isConnected && this.#queue.shown.length > 0) this.#frames.request();
  }

  /** Toasts are spoken from here, a frame after they show, since what a live region holds at its first render is not said. */
  #advance(seconds: number): boolean {
    this.#queue.advance(seconds);
    const { shown } = this.#queue;
    const spoken = this.#spoken;
    const leaving = shown.filter(({ remaining }) => remaining <= 0).length;
    if (leaving !== this.#leaving || shown.length !== spoken.size || shown.some((toast) => !spoken.has(toast))) {
      const wordsOf = ({ text, count }: Toast<Icon>): string => (count > 1 ? `${text} ×${count}` : text);
      this.#spoken = new Map(shown.map((toast) => [toast, spoken.get(toast) ?? wordsOf(toast)]));
      this.#leaving = leaving;
      this.requestUpdate();
    }
    return shown.length > 0;
  }
}

/** Any other string is an emoji or a letter. */
function isFile(icon: Icon): icon is string {
  return typeof icon === 'string' && /[./:]/.test(icon);
}
