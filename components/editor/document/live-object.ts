import type { ReactiveController } from 'lit';
import type { GzElement } from '../../core/element.js';
import { FrameTask } from '../../core/frame-clock.js';
import { modelState } from '../../core/model/shared-state.js';
import { sessionOf } from './files/session.js';
import { GzApplyEvent } from './events.js';
import type { EditorDocument } from './model/editor-document.js';
import { LiveBinding } from './live/live-binding.js';
import type { LiveOptions } from './live/live-options.js';

interface Host extends GzElement {
  readonly store: EditorDocument;
  readonly liveObject?: object;
  readonly liveOptions?: LiveOptions;
  readonly isAsleep: boolean;
}

interface Bound {
  /** Goes on watching the game's object, if it is watched. */
  wake(): void;
  unbind(): void;
}

/** Keeps an editor's `liveObject` bound to its document while the editor is on the page. */
export class LiveObjectController implements ReactiveController {
  readonly #host: Host;
  readonly #getPath: () => string;
  readonly #filesLoaded: () => Promise<void>;
  /** What the binding was made from. A change in any of these makes a new one. */
  #inputs?: readonly unknown[];
  #bound?: Bound;

  constructor(host: Host, getPath: () => string, filesLoaded: () => Promise<void>) {
    this.#host = host;
    this.#getPath = getPath;
    this.#filesLoaded = filesLoaded;
    host.addController(this);
  }

  hostUpdate(): void {
    const { isConnected, store, liveObject, liveOptions } = this.#host;
    const inputs = isConnected && liveObject ? [store, this.#getPath(), liveObject, !liveOptions?.watch] : undefined;
    if (inputs?.every((input, index) => input === this.#inputs?.[index])) return this.#wakeIfDue();
    this.hostDisconnected();
    this.#inputs = inputs;
    if (inputs) this.#host.track(this.#bind(inputs));
  }

  hostDisconnected(): void {
    const bound = this.#bound;
    this.#inputs = this.#bound = undefined;
    bound?.unbind();
  }

  #wakeIfDue(): void {
    if (!this.#host.isAsleep) this.#bound?.wake();
  }

  async #bind(inputs: readonly unknown[]): Promise<void> {
    await this.#filesLoaded();
    if (this.#inputs === inputs) this.#bound = bindLiveObject(this.#host, this.#getPath());
  }
}

/** The live objects that a document's branches were read from, by path, until its data is replaced. */
const sourcesOf = /* @__PURE__ */ modelState('live-sources@2', (store: EditorDocument) => {
  const sources = new Map<string, object>();
  store.watch(({ cause }) => cause === 'reset' && sources.clear());
  return sources;
});

/** Binds an element's `liveObject` to a branch of its document. */
function bindLiveObject(host: Host, path: string): Bound {
  const { store } = host;
  const object = host.liveObject as object;
  const binding = new LiveBinding(store, object, path, {
    get options() {
      return host.liveOptions ?? {};
    },
    applied: (place, value) => host.dispatchEvent(new GzApplyEvent(place, value)),
  });
  const attempt = (work: () => void): void => host.attempt('live', 'liveObject', work);
  const sources = sourcesOf(store);
  let isFilling = false;

  const fill = (): void => {
    isFilling = true;
    try {
      binding.fillDocument();
    } finally {
      isFilling = false;
    }
    sources.set(path, object);
  };
  // If a `src` failed to load, the document stays empty: it is not filled from the object.
  const isEmpty = (): boolean =>
    store.get(path) === undefined && (store.value !== undefined || !sessionOf(store).state.src);
  // Otherwise, pointing an inspector at a second sprite would give it the values of the first.
  const cameFromAnotherObject = (sources.get(path) ?? object) !== object;
  attempt(() => (isEmpty() || cameFromAnotherObject ? fill() : binding.write()));

  const isUntouched = (): boolean => sources.get(path) === object && !store.canUndo && !store.canRedo && !store.dirty;
  const stop = store.watch(({ cause }) => {
    if (isFilling || cause === 'state' || cause === 'live') return;
    if (cause !== 'schema') attempt(() => binding.write(cause === 'reset'));
    else if (isUntouched() || isEmpty()) attempt(fill);
  });
  let isSleeping = false;
  const watching = new FrameTask(() => {
    isSleeping = host.isAsleep;
    if (isSleeping) return false;
    try {
      binding.poll();
      return true;
    } catch (cause) {
      host.showError(cause, 'liveObject', 'live');
      return false;
    }
  });
  const watches = host.liveOptions?.watch;
  if (watches) watching.request();
  return {
    wake: () => isSleeping && watching.request(),
    unbind: () => {
      stop();
      watching.cancel();
      host.clearError('live');
      if (watches) store.hideLive();
    },
  };
}
