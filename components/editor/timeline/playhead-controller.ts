import type { ReactiveController } from 'lit';
import { consume, isTextEntry } from '../../core/dom.js';
import { Subscription } from '../../core/subscription.js';
import { nameOf } from '../../game/animator/model/motion.js';
import type { AnimatorController } from './animator-controller.js';
import { GzPlayheadEvent } from './events.js';

/** Gives an element the keys that play and step, and fires its `gz-playhead`. */
export class PlayheadController implements ReactiveController {
  readonly #member: AnimatorController;
  #hasRendered = false;
  /** What the last `gz-playhead` reported. */
  #reported?: string;

  constructor(member: AnimatorController) {
    const { host } = member;
    this.#member = member;
    new Subscription(
      host,
      () => member.session.player,
      (player) => player.moved.add(() => this.#hasRendered && this.#report()),
    );
    host.addEventListener('keydown', (event) => this.#onKeyDown(event));
    host.addController(this);
  }

  hostUpdated(): void {
    this.#hasRendered = true;
    this.#report();
  }

  /** A timeline's own preview stays silent, since the timeline fires the event. */
  #report(): void {
    const { host, session } = this.#member;
    const { state, canPlay, duration, animator } = session.player;
    const position = `${nameOf(state)} ${animator.progress} ${duration}`;
    if (!state || !canPlay || position === this.#reported || this.#member.isInsideTimeline) return;
    this.#reported = position;
    host.dispatchEvent(new GzPlayheadEvent(state.name, animator.progress, animator.progress * duration));
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { host, session } = this.#member;
    const { player } = session;
    const target = event.composedPath()[0] as Element;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || !player.canPlay) return;
    if (target.getRootNode() !== host.renderRoot || isTextEntry(target) || target.matches('select, summary')) return;
    const step = ({ ArrowLeft: -1, ArrowRight: 1 } as const)[event.key];
    if (step) player.step(step);
    else if (event.key === 'Home' || event.key === 'End') player.seek(event.key === 'Home' ? 0 : 1);
    else if (event.key !== ' ') return;
    else if (!event.repeat) player.toggle();
    consume(event);
  }
}
