import { consume } from '../../../core/dom.js';
import { clamp } from '../../../core/model/numbers.js';
import { TRACK_FOCUS, type EventCommands } from './event-commands.js';
import { eventIndexOf } from './markers.js';
import { focusLater, type TimelineContext } from '../timeline-context.js';
import { ZOOM_STEP, type TrackZoom } from './track-zoom.js';

/** Turns the keys on a timeline's track into commands. Left, right, Home, End and Space are also the whole timeline's. */
export class TrackKeys {
  readonly #context: () => TimelineContext;
  readonly #commands: EventCommands;
  readonly #zoom: TrackZoom;

  constructor(context: () => TimelineContext, commands: EventCommands, zoom: TrackZoom) {
    this.#context = context;
    this.#commands = commands;
    this.#zoom = zoom;
  }

  readonly onKeyDown = (event: KeyboardEvent): void => {
    // A key must not move or delete the event that the pointer is holding.
    if (this.#context().host.matches(':state(dragging)') || (event.key === ' ' && event.repeat)) return consume(event);
    if (event.ctrlKey || event.metaKey) return;
    const index = eventIndexOf(event.target);
    const isUsed = index === undefined ? this.#pressOnRuler(event.key) : this.#pressOnMarker(index, event);
    if (isUsed || this.#pressAnywhere(event.key)) consume(event);
  };

  // Each returns whether the key was used.

  #pressAnywhere(key: string): boolean {
    if (key === 'Delete' || key === 'Backspace') this.#commands.remove();
    else if (key === 'F2') this.#commands.rename();
    else if (key === '+' || key === '=') this.#zoom.by(ZOOM_STEP);
    else if (key === '-') this.#zoom.by(1 / ZOOM_STEP);
    else if (key === '0') this.#zoom.reset();
    else return false;
    return true;
  }

  #pressOnRuler(key: string): boolean {
    if (key === 'Enter') this.#commands.add();
    else if (key === 'ArrowUp' || key === 'ArrowDown') this.#context().player.step(key === 'ArrowUp' ? 1 : -1);
    else return false;
    return true;
  }

  #pressOnMarker(index: number, { key, altKey, shiftKey }: KeyboardEvent): boolean {
    const { host, player, selectedEvents, selectEvents } = this.#context();
    const last = player.layout.events.length - 1;
    const direction = ({ ArrowLeft: -1, ArrowRight: 1 } as const)[key];
    const other = { ArrowUp: index - 1, ArrowDown: index + 1, Home: 0, End: last }[key];
    if (!selectedEvents.has(index) && /^(Arrow|Delete|Backspace|F2)/.test(key)) selectEvents([index]);
    if (direction) {
      this.#commands[shiftKey ? 'stretch' : 'nudge'](direction, altKey);
    } else if (other !== undefined) {
      const to = clamp(other, 0, last);
      const passed = Array.from({ length: Math.abs(to - index) }, (_, step) => index + step * Math.sign(to - index));
      selectEvents([...(shiftKey ? [...selectedEvents, ...passed].filter((each) => each !== to) : []), to]);
      this.#commands.reveal(to);
    } else if (key === 'Escape') {
      selectEvents([]);
    } else if (key === ' ') {
      player.toggle();
    } else {
      return false;
    }
    focusLater(host, ...TRACK_FOCUS);
    return true;
  }
}
