import type { ReactiveController } from 'lit';
import type { Json } from '../../core/model/json.js';
import { fault, say } from '../../core/model/message.js';
import { Subscription } from '../../core/subscription.js';
import type { Animator } from '../../game/animator/model/animator.js';
import { nameOf } from '../../game/animator/model/motion.js';
import type { DocumentChange } from '../document/model/editor-document.js';
import { animatorSessionOf, type AnimatorSession } from './animator-session.js';
import { DocumentFeed } from './document-feed.js';
import { SessionLink } from './session-link.js';
import type { AnimatorHost, SessionMember, SessionRole } from './session-member.js';

/** The host's role, and those of its protected members that the controller needs. */
export interface AnimatorControllerOptions extends Pick<SessionMember, 'role' | 'openFiles'> {
  data(): Json | undefined;
  interrupt(): void;
  setState(name: string, on: boolean): void;
}

/**
 * Makes an element a member of the `AnimatorSession` of the animator that it shows. One member of a session leads: it
 * supplies the animator's data from its document, and shows the errors of the sheet and the sounds.
 */
export class AnimatorController implements ReactiveController, SessionMember {
  readonly role: SessionRole;
  readonly openFiles: SessionMember['openFiles'];
  readonly #options: AnimatorControllerOptions;
  readonly #feed: DocumentFeed;
  readonly #link: SessionLink;
  readonly #membership: Subscription<AnimatorSession>;
  #wantedState?: string;
  #shownProblem?: string;
  #sheetSrc = '';

  constructor(
    readonly host: AnimatorHost,
    options: AnimatorControllerOptions,
  ) {
    this.role = options.role;
    this.openFiles = options.openFiles;
    this.#options = options;
    // Added before the link, whose provider must have a value when it announces itself to the children.
    host.addController(this);
    this.#feed = new DocumentFeed(this);
    this.#link = new SessionLink(this, () => this.#rebind());
    this.#membership = new Subscription(
      host,
      () => this.session,
      (session) => session.join(this),
    );
  }

  get session(): AnimatorSession {
    return this.#link.session;
  }

  get animator(): Animator {
    return this.session.animator;
  }

  set animator(animator: Animator | undefined) {
    this.host.attempt('animator', 'animator', () => {
      if (animator && typeof animator.advance !== 'function') throw new TypeError('It must be an Animator.');
      // An animator that was read from another element is that element's, and no game's.
      const session = animator ? animatorSessionOf(animator) : undefined;
      if (session && !session.isOwn) session.player.offersFollow = true;
      this.#link.given = session;
    });
    this.#rebind();
  }

  get state(): string | null {
    return this.#wantedState ?? (nameOf(this.session.player.state) || null);
  }

  set state(name: string | null | undefined) {
    const { host } = this;
    if (name && host.hasUpdated && name !== this.state) host.documentSession.typing.finish(host);
    this.#wantedState = name || undefined;
    if (name && this.session.player.indexOf(name) >= 0) this.#selectWantedState();
    host.requestUpdate();
  }

  /** The host's branch of its document. */
  get data(): Json | undefined {
    return this.#options.data();
  }

  get isInsideTimeline(): boolean {
    // Checked by shape and not by class, since the timeline may come from another copy of the kit.
    const { host: outer } = this.host.getRootNode() as Partial<ShadowRoot>;
    return outer instanceof Element && 'timelineContext' in outer;
  }

  get loading(): boolean {
    return this.host.documentSession.state.loading === true;
  }

  /** Whether the session's data or its sheet is still loading. */
  get waiting(): boolean {
    const { lead = this, sheets } = this.session;
    return lead.loading || sheets.loading !== undefined;
  }

  /** Resolves once the host is drawn with the lead's file and sheet. The lead's `ready` may wait for the host, so it is not used. */
  async ready(drawn: () => Promise<void>): Promise<void> {
    for (;;) {
      await drawn();
      const { lead = this, sheets } = this.session;
      if (lead.host.isUpdatePending) await lead.host.updateComplete.catch(() => undefined);
      else if (lead.loading) await nextChangeOfFile(lead.host);
      else if (sheets.loading) await sheets.loading;
      else if (!this.host.isUpdatePending) return;
    }
  }

  inheritPath(): void {
    this.#link.inheritPath();
  }

  documentChanged({ cause }: DocumentChange): void {
    // Not left to the next update, so that a listener of `input` or `change` finds the animator up to date.
    if (cause !== 'state' && cause !== 'schema') this.#feed.toAnimator(cause === 'reset');
  }

  hostConnected(): void {
    this.#provide();
  }

  hostUpdate(): void {
    const { sheetSrc } = this.host;
    const { setState } = this.#options;
    this.#rebind();
    if (sheetSrc !== this.#sheetSrc) this.session.lead?.host.requestUpdate();
    this.#sheetSrc = sheetSrc;
    this.#feed.toAnimator();
    this.#feed.toDocument();
    const { player } = this.session;
    if (this.session.lead === this) this.session.setAsleep(this.host.isAsleep);
    if (!this.waiting && player.states.length > 0) this.#selectWantedState();
    this.#showProblem();
    setState('loading', this.waiting);
    setState('playing', player.playing);
    if (this.role !== 'provider') setState('empty', player.states.length === 0);
  }

  #rebind(): void {
    this.#membership.sync();
    this.#provide();
  }

  #provide(): void {
    const { store, src } = this.host;
    if (this.#link.provided !== this.session) this.#options.interrupt();
    this.#link.provide(store.value === undefined && !src && !this.loading);
  }

  #selectWantedState(): void {
    const name = this.#wantedState;
    if (name === undefined) return;
    const { player } = this.session;
    this.#wantedState = undefined;
    this.host.attempt('state', 'state', () => {
      const index = player.indexOf(name);
      if (index >= 0) return player.select(index);
      const names = player.states.map((state) => `"${nameOf(state)}"`).join(', ');
      throw fault(RangeError, say('There is no state "{name}". The states are: {+names}.', { name, names }));
    });
  }

  #showProblem(): void {
    const problem = this.session.lead === this ? this.session.problem : undefined;
    if (problem?.toString() === this.#shownProblem) return;
    this.#shownProblem = problem?.toString();
    if (problem) this.host.showError(problem, undefined, 'sheet');
    else this.host.clearError('sheet');
  }
}

function nextChangeOfFile({ documentSession }: AnimatorHost): Promise<void> {
  return new Promise((resolve) => {
    const stop = documentSession.listeners.add(() => resolve(stop()));
  });
}
