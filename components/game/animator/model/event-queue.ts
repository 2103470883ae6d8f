import { Listeners } from '../../../core/model/listeners.js';
import { listenByName, type AnimatorEvent, type Named } from './animation-event.js';

const MAX_WAITING = 1000;
const MAX_PUSHED_IN_TICK = 1000;

/** What this machine is to a networked object just now. */
export interface NetworkRole {
  /** It only shows an object that another machine runs. False by default. */
  readonly proxy?: boolean;
  /** The tick is a new one, not a re-simulation. True by default. */
  readonly forward?: boolean;
  /** It decides what happens to the object. True by default. */
  readonly authority?: boolean;
}

export interface AnimationEventQueueOptions {
  /** Asked on every `push` and `tick`. */
  readonly role?: () => NetworkRole;
}

/** Holds the events of a frame until a networked game's next tick. */
export class AnimationEventQueue<Event extends { readonly name: string } = AnimatorEvent> {
  readonly #role: AnimationEventQueueOptions['role'];
  readonly #listeners = new Listeners<Event>();
  readonly #waiting: Event[] = [];
  #isTicking = false;

  constructor({ role }: AnimationEventQueueOptions = {}) {
    this.#role = role;
  }

  /** Listens to the events of one name, or to all with `'*'`. Returns the function that unsubscribes. */
  on<Name extends Event['name'] | '*'>(name: Name, listener: (event: Named<Event, Name>) => void): () => void {
    return listenByName(this.#listeners, name, listener);
  }

  /** Queues an event, unless this is a proxy or the tick is a re-simulation. */
  push(event: Event): void {
    const { proxy = false, forward = true, authority = true } = this.#role?.() ?? {};
    if (proxy || !forward) return;
    this.#waiting.push(event);
    if (!authority && !this.#isTicking) this.#dropOldest();
  }

  /**
   * Delivers the events in order, on a forward tick with authority. A listener that throws stops nothing: the first
   * error is thrown at the end. Called from a listener, it does nothing.
   */
  tick(): void {
    if (this.#isTicking) return;
    const { forward = true, authority = true } = this.#role?.() ?? {};
    const limit = forward && authority ? this.#waiting.length + MAX_PUSHED_IN_TICK : 0;
    let failure: { error: unknown } | undefined;
    let delivered = 0;
    this.#isTicking = true;
    while (delivered < Math.min(limit, this.#waiting.length)) {
      try {
        this.#listeners.emit(this.#waiting[delivered++]!);
      } catch (error) {
        failure ??= { error };
      }
    }
    this.#isTicking = false;
    if (delivered > 0) this.#waiting.splice(0, delivered);
    this.#dropOldest();
    if (failure) throw failure.error;
  }

  #dropOldest(): void {
    if (this.#waiting.length > MAX_WAITING) this.#waiting.splice(0, this.#waiting.length - MAX_WAITING);
  }
}
