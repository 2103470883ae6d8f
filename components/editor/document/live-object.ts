import { FrameTask } from '../../core/frame-clock.js';
import { sharedByCopies } from '../../core/model/copies.js';
import { fileOf } from './document-file.js';
import type { EditorElement } from './editor-element.js';
import { GzApplyEvent } from './events.js';
import type { EditorDocument } from './model/editor-document.js';
import { LiveBinding } from './live/live-binding.js';

/** For each document, the live objects that its branches were read from, by path, until its data is replaced. */
const readFrom = sharedByCopies('live-sources@2', new WeakMap<EditorDocument, Map<string, object>>());

function sourcesOf(store: EditorDocument): Map<string, object> {
  if (!readFrom.has(store)) {
    const sources = new Map<string, object>();
    readFrom.set(store, sources);
    store.watch(({ cause }) => cause === 'reset' && sources.clear());
  }
  return readFrom.get(store)!;
}

/** Binds an element's `liveObject` to a branch of its document. Returns the function that unbinds. */
export function bindLiveObject(host: EditorElement, path: string): () => void {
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
  // The data of a `src` that failed to load is not for the object to give.
  const isEmpty = (): boolean =>
    store.get(path) === undefined && (store.value !== undefined || !fileOf(store).state.src);
  // Otherwise, pointing an inspector at a second sprite would give it the values of the first.
  const isAnothers = (sources.get(path) ?? object) !== object;
  attempt(() => (isEmpty() || isAnothers ? fill() : binding.write()));

  const isUntouched = (): boolean => sources.get(path) === object && !store.canUndo && !store.canRedo && !store.dirty;
  const stop = store.watch(({ cause }) => {
    if (isFilling || cause === 'state' || cause === 'live') return;
    if (cause !== 'schema') attempt(() => binding.write(cause === 'reset'));
    else if (isUntouched() || isEmpty()) attempt(fill);
  });
  const watching = new FrameTask(() => {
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
  return () => {
    stop();
    watching.cancel();
    host.clearError('live');
    if (watches) store.hideLive();
  };
}
