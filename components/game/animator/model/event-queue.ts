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
  /** Told how many of the oldest events were dropped from a full queue. Without it, the console gets a warning. */
  readonly onOverflow?: (dropped: number) => void;
}

interface Entry<Event> {
  readonly event: Event;
  /** For the `end` of a range, the entry of its `begin`. The end shares its fate. */
  readonly begin?: Entry<Event>;
  fate?: 'delivered' | 'dropped';
}

/** Holds the events of a frame until a networked game's next tick. */
export class AnimationEventQueue<Event extends { readonly name: string } = AnimatorEvent> {
  readonly #options: AnimationEventQueueOptions;
  readonly #listeners = new Listeners<Event>();
  #waiting: Entry<Event>[] = [];
  /** The begins whose ends have not been pushed, by state and name. */
  readonly #begins = new Map<string, Entry<Event>[]>();
  #isTicking = false;
  /** Set from an overflow until the next delivery, so that a full queue warns once and not on every frame. */
  #hasWarned = false;

  constructor(options: AnimationEventQueueOptions = {}) {
    this.#options = options;
  }

  /** Listens to the events of one name, or to all with `'*'`. Returns the function that unsubscribes. */
  on<Name extends Event['name'] | '*'>(name: Name, listener: (event: Named<Event, Name>) => void): () => void {
    return listenByName(this.#listeners, name, listener);
  }

  /** Queues an event, unless this is a proxy or the tick is a re-simulation. A range's `end` is queued if its `begin` was. */
  push(event: Event): void {
    const { proxy = false, forward = true, authority = true } = this.#options.role?.() ?? {};
    const entry = this.#entryFor(event);
    const isDropped = entry.begin ? entry.begin.fate === 'dropped' : proxy || !forward;
    if (isDropped) entry.fate = 'dropped';
    else this.#waiting.push(entry);
    if (forward && !authority && !this.#isTicking) this.#dropOldest();
  }

  /**
   * Delivers the events in order, on a forward tick with authority. A listener that throws stops nothing: the first
   * error is thrown at the end. Called from a listener, it does nothing.
   */
  tick(): void {
    if (this.#isTicking) return;
    const { forward = true, authority = true } = this.#options.role?.() ?? {};
    if (!forward) return;
    const limit = authority ? this.#waiting.length + MAX_PUSHED_IN_TICK : 0;
    let failure: { error: unknown } | undefined;
    let delivered = 0;
    this.#isTicking = true;
    while (delivered < Math.min(limit, this.#waiting.length)) {
      const entry = this.#waiting[delivered++]!;
      entry.fate = 'delivered';
      this.#hasWarned = false;
      try {
        this.#listeners.emit(entry.event);
      } catch (error) {
        failure ??= { error };
      }
    }
    this.#isTicking = false;
    if (delivered > 0) this.#waiting.splice(0, delivered);
    this.#dropOldest();
    if (failure) throw failure.error;
  }

  /** Notes a `begin`, and pairs an `end` with the oldest begin of its range, one that was queued if there is any. */
  #entryFor(event: Event): Entry<Event> {
    const { name, state, phase } = event as Partial<AnimatorEvent>;
    if (phase !== 'begin' && phase !== 'end') return { event };
    const key = JSON.stringify([state, name]);
    const begins = this.#begins.get(key) ?? [];
    this.#begins.set(key, begins);
    if (phase === 'begin') return begins[begins.push({ event }) - 1]!;
    const queued = begins.findIndex(({ fate }) => fate !== 'dropped');
    return { event, begin: begins.splice(Math.max(queued, 0), 1)[0] };
  }

  #dropOldest(): void {
    const before = this.#waiting.length;
    if (before <= MAX_WAITING) return;
    let dropped = 0;
    this.#waiting = this.#waiting.filter((entry) => {
      const isDropped = entry.begin ? entry.begin.fate === 'dropped' : before - dropped > MAX_WAITING;
      if (!isDropped) return true;
      entry.fate = 'dropped';
      dropped++;
      return false;
    });
    if (dropped > 0) this.#reportOverflow(dropped);
  }

  #reportOverflow(dropped: number): void {
    if (this.#options.onOverflow) return this.#options.onOverflow(dropped);
    if (!this.#hasWarned) console.warn('More than 1,000 animation events wait for a tick, so the oldest are dropped.');
    this.#hasWarned = true;
  }
}
