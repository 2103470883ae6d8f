import { composedParent } from './dom.js';
import { LazyModule } from './load/model/lazy-module.js';
import { UNTRANSLATED, type Translation } from './model/translation.js';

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

const watchers = new Set<(hasNewTexts?: boolean) => void>();
let observer: MutationObserver | undefined;
/** Defined at the top level, since a closure made in `watchLanguage` would keep the first element from being collected. */
const tellWatchers = (): void => watchers.forEach((watcher) => watcher());

/**
 * Calls back when a language is added, or a `lang` changes in the document or in the element's own tree. Returns the
 * function that stops.
 */
export function watchLanguage(element: Element, changed: (hasNewTexts?: boolean) => void): () => void {
  observer ??= new MutationObserver(tellWatchers);
  for (const root of [document, element.getRootNode()])
    observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
  watchers.add(changed);
  return () => {
    watchers.delete(changed);
    if (watchers.size === 0) observer?.disconnect();
  };
}

let lookUp: (language: string) => Translation = () => UNTRANSLATED;
const korean = /* @__PURE__ */ new LazyModule(() => import('../languages/korean/korean.js'));
let isKoreanAskedFor = false;

/** Set while a language is on its way. It never rejects. */
export let languageLoading: Promise<void> | undefined;

/** What a language says as of now. Asking for Korean loads it, and until it is here it is English. */
export function translationOf(language: string): Translation {
  if (!isKoreanAskedFor && /^ko\b/.test(language)) {
    isKoreanAskedFor = true;
    languageLoading = korean
      .load()
      .then(({ addKorean }) => addKorean())
      .catch(reportError)
      .finally(() => (languageLoading = undefined));
  }
  return lookUp(language);
}

/** Installs the translations. A page loads them, and the code that reads them, only once it uses a second language. */
export function useTranslations(translations: (language: string) => Translation): void {
  lookUp = translations;
  watchers.forEach((watcher) => watcher(true));
}
