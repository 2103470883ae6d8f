import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { sessionOf } from '../document/files/session.js';
import { EditorElement } from '../document/editor-element.js';
import type { DocumentChange, EditorDocument } from '../document/model/editor-document.js';
import type { Json } from '../../core/model/json.js';
import type { Wording } from '../../core/model/message.js';
import { Subscription } from '../../core/subscription.js';
import { checkAnimator, DocumentFeed } from './document-feed.js';
import type { Animator } from '../../game/animator/model/animator.js';
import { nameOf } from '../../game/animator/model/motion.js';
import { SessionLink } from './session-link.js';
import { animatorSessionOf, type SessionRole, type AnimatorSession } from './animator-session.js';
import type { TimelineContext } from './timeline-context.js';

/**
 * The base of the elements that show an animator. Those that share one are the members of its `AnimatorSession`, which each
 * finds through its `SessionLink`. One member leads: its `DocumentFeed` supplies the data, and it shows the faults.
 */
export abstract class AnimatorElement extends EditorElement {
  /** The URL of a sprite sheet's JSON, used in place of the file's `sheet`. With no data, each clip becomes a state. */
  @property({ attribute: 'sheet-src' }) sheetSrc = '';

  /** @internal */
  abstract readonly sessionRole: SessionRole;

  #wantedState?: string;
  #shownProblem?: Wording;

  readonly #feed = new DocumentFeed(this, () => this.data);
  readonly #link = new SessionLink(this, () => this.#rebind());
  readonly #membership = new Subscription(
    this,
    () => this.session,
    (session) => session.join(this),
  );

  /** The animator on show: the one set here, else a provider's, else the element's own. */
  get animator(): Animator {
    return this.session.animator;
  }

  @property({ attribute: false })
  set animator(animator: Animator | undefined) {
    this.attempt('animator', 'animator', () => {
      if (animator && typeof animator.advance !== 'function') throw new TypeError('It must be an Animator.');
      this.#link.given = animator ? animatorSessionOf(animator) : undefined;
    });
    this.#rebind();
  }

  /** The name of the selected state. Set before the data has arrived, it waits for it. */
  get state(): string | null {
    return this.#wantedState ?? (nameOf(this.session.player.state) || null);
  }

  @property()
  set state(name: string | null | undefined) {
    if (name && this.hasUpdated && name !== this.state) this.finishTyping();
    this.#wantedState = name || undefined;
    if (name && this.session.player.indexOf(name) >= 0) this.#selectWanted();
    this.requestUpdate();
  }

  override get ready(): Promise<void> {
    return this.#settle(() => super.ready);
  }

  /** @internal */
  get session(): AnimatorSession {
    return this.#link.session;
  }

  /** @internal Whether it is the preview that a timeline renders for itself. */
  get isInsideTimeline(): boolean {
    // Not by its class, since the timeline may be of another copy of the kit.
    const { host } = this.getRootNode() as { host?: Partial<AnimatorElement> };
    return host?.sessionRole === 'timeline';
  }

  /** @internal What a timeline lets the other members do. */
  get timelineContext(): TimelineContext | undefined {
    return undefined;
  }

  /** Whether the data or the sheet is still on the way. */
  protected get waiting(): boolean {
    const { lead = this, sheets } = this.session;
    return lead.loading || sheets.loading !== undefined;
  }

  protected override get defaultFileName(): string {
    return 'animator.json';
  }

  protected override checkFile(data: Json | undefined): void {
    checkAnimator(data);
  }

  protected override documentChanged(change: DocumentChange): void {
    super.documentChanged(change);
    if (change.cause === 'state' || change.cause === 'schema') return;
    // At once, so that the animator is up to date in a listener of `input` or `change`.
    this.#feed.toAnimator(change.cause === 'reset');
  }

  override connectedCallback(): void {
    this.#provide();
    super.connectedCallback();
    this.#rebind();
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#link.inheritPath();
    super.willUpdate(changed);
    this.#rebind();
    if (changed.has('sheetSrc')) this.session.lead?.requestUpdate();
    this.#feed.toAnimator();
    this.#feed.toDocument();
    if (!this.waiting && this.session.player.states.length > 0) this.#selectWanted();
    this.#showProblem();
    this.setState('loading', this.waiting);
    this.setState('playing', this.session.player.playing);
  }

  #rebind(): void {
    this.#membership.sync();
    this.#provide();
  }

  #provide(): void {
    if (this.#link.provided !== this.session) this.interrupt();
    this.#link.provide(this.store.value === undefined && !this.src && !this.loading);
  }

  #selectWanted(): void {
    const name = this.#wantedState;
    if (name === undefined) return;
    const { player } = this.session;
    this.#wantedState = undefined;
    this.attempt('state', 'state', () => {
      const index = player.indexOf(name);
      if (index >= 0) return player.select(index);
      const known = player.states.map((state) => `"${nameOf(state)}"`).join(', ');
      throw new RangeError(`There is no state "${name}". The states are: ${known}.`);
    });
  }

  #showProblem(): void {
    const problem = this.session.lead === this ? this.session.problem : undefined;
    if (problem === this.#shownProblem) return;
    this.#shownProblem = problem;
    if (problem) this.showError(problem, undefined, 'sheet');
    else this.clearError('sheet');
  }

  /** Waits for the lead's files, not for its `ready`, which may be waiting for this element. */
  async #settle(drawn: () => Promise<void>): Promise<void> {
    for (;;) {
      await drawn();
      const { lead = this, sheets } = this.session;
      if (lead.isUpdatePending) await lead.updateComplete.catch(() => undefined);
      else if (lead.loading) await nextChangeOfFile(lead.store);
      else if (sheets.loading) await sheets.loading;
      else if (!this.isUpdatePending) return;
    }
  }
}

function nextChangeOfFile(store: EditorDocument): Promise<void> {
  return new Promise((resolve) => {
    const stop = sessionOf(store).listeners.add(() => resolve(stop()));
  });
}
