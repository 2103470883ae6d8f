import { ContextProvider, createContext } from '@lit/context';
import type { EditorDocument } from '../document/model/editor-document.js';
import { ProviderLink } from '../../core/provider-link.js';
import { animatorSessionOf, type AnimatorSession } from './animator-session.js';
import type { AnimatorHost, SessionMember, SessionRole } from './session-member.js';

/** What an element provides to those inside it. */
interface ProvidedAnimator {
  readonly session: AnimatorSession;
  readonly store: EditorDocument;
  readonly path: string;
  /** The provider has no data, so an element inside it may supply its own. */
  readonly isEmpty: boolean;
}

const animatorContext = createContext<ProvidedAnimator>('gizmokit/animator@2');

/** Decides whose animator an element shows, and offers that to the elements inside it. */
export class SessionLink {
  /** The session of the animator that was set as the element's `animator`. */
  given?: AnimatorSession;
  readonly #own = animatorSessionOf();
  readonly #host: AnimatorHost;
  readonly #role: SessionRole;
  readonly #above: ProviderLink<ProvidedAnimator>;
  readonly #provider: ContextProvider<typeof animatorContext>;
  #inheritedPath = '';

  /** @param changed Called when the provider above, or what it provides, has changed. */
  constructor({ host, role }: SessionMember, changed: () => void) {
    this.#role = role;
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
   * The host uses a provider's animator only if the provider shows the host's document, or has no data. An animator
   * plays one branch, so a second timeline that edits another branch uses an animator of its own.
   */
  #accepts({ session, store, isEmpty }: ProvidedAnimator): boolean {
    const host = this.#host;
    const isShared = store === host.store;
    const editor = [...session.members].find((member) => member.role === 'timeline')?.host ?? host;
    const editsTheSame = editor.store === host.store && editor.path === host.path;
    if (this.#role === 'timeline') return editsTheSame && (isShared || isEmpty);
    return isShared || (isEmpty && editor === host);
  }
}
