import { composedParent } from './dom.js';

/** The valid `lang` that applies to an element, through shadow roots; English where there is none. */
export function languageOf(element: Element): string {
  let source: Element | null = element;
  while (source && !source.getAttribute('lang')) source = composedParent(source);
  try {
    return Intl.getCanonicalLocales(source?.getAttribute('lang')?.replaceAll('_', '-'))[0] ?? 'en';
  } catch {
    // Every Intl constructor would throw on this tag.
    return 'en';
  }
}

const watchers = new Set<() => void>();
let observer: MutationObserver | undefined;

/** Calls back when a `lang` changes in the document or in the element's own tree. Returns the function that stops. */
export function watchLanguage(element: Element, changed: () => void): () => void {
  observer ??= new MutationObserver(() => watchers.forEach((watcher) => watcher()));
  for (const root of [document, element.getRootNode()])
    observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
  watchers.add(changed);
  return () => {
    watchers.delete(changed);
    if (watchers.size === 0) observer?.disconnect();
  };
}
