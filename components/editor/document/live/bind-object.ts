import type { EditorDocument } from '../model/editor-document.js';
import { LiveBinding } from './live-binding.js';
import type { LiveOptions } from './live-options.js';

const WATCH_MILLISECONDS = 50;

/**
 * Writes each edit into a game's own object, in place and through its setters. The document wins at the start, and an
 * empty one takes its first value from the object. Returns the function that unbinds.
 */
export function bindObject(
  store: EditorDocument,
  object: object,
  options: LiveOptions & { path?: string } = {},
): () => void {
  const binding = new LiveBinding(store, object, options.path ?? '', { options });
  if (store.get(options.path ?? '') === undefined) binding.fillDocument();
  binding.write();
  const stop = store.watch(({ cause }) => binding.write(cause === 'reset'));
  const timer = options.watch ? setInterval(() => binding.poll(), WATCH_MILLISECONDS) : undefined;
  return () => {
    stop();
    clearInterval(timer);
    if (options.watch) store.hideLive();
  };
}
