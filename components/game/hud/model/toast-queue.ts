import { fault, say } from '../../../core/model/message.js';

export const SHOWN_TOASTS = 3;
export const MAX_WAITING_TOASTS = 1000;
/** How long a toast takes to leave. It keeps its place for that long. */
const LEAVE_SECONDS = 0.2;

export interface Toast<Icon> {
  text: string;
  icon?: Icon;
  readonly key?: string;
  count: number;
  /** The seconds until it begins to leave. They count only while it is on show. */
  remaining: number;
}

/** The toasts on show and those that wait, in order of arrival. */
export class ToastQueue<Icon> {
  #toasts: Toast<Icon>[] = [];

  get shown(): Toast<Icon>[] {
    return this.#toasts.slice(0, SHOWN_TOASTS);
  }

  /** A toast with the key of one in the queue counts that one up, and starts its time again. Throws if the queue is full. */
  add(text: string, duration: number, icon?: Icon, key?: string): void {
    const same = key === undefined ? undefined : this.#toasts.find((toast) => toast.key === key);
    if (same) {
      Object.assign(same, { text, icon: icon ?? same.icon, count: same.count + 1, remaining: duration });
    } else if (this.#toasts.length < SHOWN_TOASTS + MAX_WAITING_TOASTS) {
      this.#toasts.push({ text, icon, key, count: 1, remaining: duration });
    } else {
      const values = { limit: MAX_WAITING_TOASTS };
      throw fault(RangeError, say('{limit} toasts are waiting already. Give toasts that repeat the same key.', values));
    }
  }

  /** Time that is left over does not count against the next toasts, which nobody has seen yet. */
  advance(seconds: number): void {
    for (const toast of this.shown) toast.remaining -= seconds;
    this.#toasts = this.#toasts.filter(({ remaining }) => remaining + LEAVE_SECONDS > 1e-9);
  }

  clear(): void {
    this.#toasts = [];
  }
}
