import { ContextProvider, createContext } from '@lit/context';
import type { EditorDocument } from '../document/model/editor-document.js';
import { ProviderLink } from '../../core/provider-link.js';
import type { AnimatorElement } from './animator-element.js';
import { playbackOf, type Playback } from './playback.js';

/** What an element provides to those inside it. */
interface Offer {
  readonly playback: Playback;
  readonly store: EditorDocument;
  readonly path: string;
  /** The provider has no data, so an element with its own may bring that. */
  readonly isVacant: boolean;
}

const animatorContext = createContext<Offer>('gizmokit/animator@1');

/** Decides whose animator an element shows, and offers that to the elements inside it. */
export class PlaybackLink {
  /** That of an animator which code has set. */
  given?: Playback;
  readonly #own = playbackOf();
  readonly #host: AnimatorElement;
  readonly #above: ProviderLink<Offer>;
  readonly #provider: ContextProvider<typeof animatorContext>;
  #inheritedPath = '';

  /** @param changed Called when the provider above, or what it offers, is another. */
  constructor(host: AnimatorElement, changed: () => void) {
    this.#host = host;
    this.#above = new ProviderLink(host, animatorContext, changed);
    this.#provider = new ContextProvider(host, { context: animatorContext });
  }

  get playback(): Playback {
    const offer = this.#above.value;
    return this.given ?? (offer && this.#accepts(offer) ? offer.playback : this.#own);
  }

  /** The playback that is on offer to those inside. It lags behind `playback` until the next `provide`. */
  get provided(): Playback | undefined {
    return this.#provider.value?.playback;
  }

  provide(isVacant: boolean): void {
    const { playback } = this;
    const { store, path } = this.#host;
    const old: Offer | undefined = this.#provider.value;
    if (old?.playback === playback && old.store === store && old.path === path && old.isVacant === isVacant) return;
    this.#provider.setValue({ playback, store, path, isVacant });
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
  #accepts({ playback, store, isVacant }: Offer): boolean {
    const host = this.#host;
    const isShared = store === host.store;
    const editor = [...playback.members].find((member) => member.duty === 'edit') ?? host;
    const editsTheSame = editor.store === host.store && editor.path === host.path;
    if (host.duty === 'edit') return editsTheSame && (isShared || isVacant);
    return isShared || (isVacant && editor === host);
  }
}
