import { ContextProvider, createContext } from '@lit/context';
import type { EditorDocument } from '../document/model/editor-document.js';
import { ProviderLink } from '../../core/provider-link.js';
import type { AnimatorElement } from './animator-element.js';
import { animatorSessionOf, type AnimatorSession } from './animator-session.js';

/** What an element provides to those inside it. */
interface ProvidedAnimator {
  readonly session: AnimatorSession;
  readonly store: EditorDocument;
  readonly path: string;
  /** The provider has no data, so an element with its own may bring that. */
  readonly isEmpty: boolean;
}

const animatorContext = createContext<ProvidedAnimator>('gizmokit/animator@1');

/** Decides whose animator an element shows, and offers that to the elements inside it. */
export class SessionLink {
  /** That of an animator which code has set. */
  given?: AnimatorSession;
  readonly #own = animatorSessionOf();
  readonly #host: AnimatorElement;
  readonly #above: ProviderLink<ProvidedAnimator>;
  readonly #provider: ContextProvider<typeof animatorContext>;
  #inheritedPath = '';

  /** @param changed Called when the provider above, or what it offers, is another. */
  constructor(host: AnimatorElement, changed: () => void) {
    this.#host = host;
    this.#above = new ProviderLink(host, animatorContext, changed);
    this.#provider = new ContextProvider(host, { context: animatorContext });
  }

  get session(): AnimatorSession {
    const offer = this.#above.value;
    return this.given ?? (offer && this.#accepts(offer) ? offer.session : this.#own);
  }

  /** The session that is on offer to those inside. It lags behind `session` until the next `provide`. */
  get provided(): AnimatorSession | undefined {
    return this.#provider.value?.session;
  }

  provide(isEmpty: boolean): void {
    const { session } = this;
    const { store, path } = this.#host;
    const old: ProvidedAnimator | undefined = this.#provider.value;
    if (old?.session === session && old.store === store && old.path === path && old.isEmpty === isEmpty) return;
    this.#provider.setValue({ session, store, path, isEmpty });
    this.#host.requestUpdate();
  }

  /** An element with no `path` of its own works on its provider's branch. */
  inheritPath(): void {
    const host = this.#host;
    const offer = this.#above.value;
    if (host.path && host.path !== this.#inheritedPath) return;
    host.path = this.#inheritedPath = offer?.store === host.store ? offer.path : '';
  }

  /**
   * A provider's animator is played only if it shows the host's document, or has no data of its own. An animator has
   * room for one edited branch, so a timeline on another keeps to itself.
   */
  #accepts({ session, store, isEmpty }: ProvidedAnimator): boolean {
    const host = this.#host;
    const isShared = store === host.store;
    const editor = [...session.members].find((member) => member.sessionRole === 'timeline') ?? host;
    const editsTheSame = editor.store === host.store && editor.path === host.path;
    if (host.sessionRole === 'timeline') return editsTheSame && (isShared || isEmpty);
    return isShared || (isEmpty && editor === host);
  }
}
