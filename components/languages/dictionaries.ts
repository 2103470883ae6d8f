import { useTranslations } from '../core/language.js';
import type { Translation } from '../core/model/translation.js';
import type { Language } from './language.js';
import { checkMessages, messageTranslator } from './messages.js';

type Dictionary = Readonly<Record<string, object | undefined>>;

/** By tag. A later one wins over an earlier one. */
const dictionaries = new Map<string, Dictionary[]>();
const builtIn = new Set<object>();

/**
 * Gives the elements texts to show where `lang` is this tag, or a narrower one. It adds to what the tag has already, so it
 * also rewords English or Korean. Elements that are on show change at once.
 */
export function addLanguage(tag: string, language: Language): void {
  const canonical = new Intl.Locale(tag.replaceAll('_', '-')).baseName;
  checkMessages(language.messages ?? {});
  dictionaries.set(canonical, [...(dictionaries.get(canonical) ?? []), language as Dictionary]);
  publish();
}

/** Adds one of the kit's own languages, which arrives late and must not undo a user's rewording. */
export function addBuiltInLanguage(tag: string, language: Language): void {
  builtIn.add(language);
  dictionaries.set(tag, [language as Dictionary, ...(dictionaries.get(tag) ?? [])]);
  publish();
}

function publish(): void {
  const known = new Map<string, Translation>();
  useTranslations((tag) => known.get(tag) ?? known.set(tag, translationFor(tag)).get(tag)!);
}

/** `pt-BR` takes its own texts, else those of `pt`, else those of `en`. */
function translationFor(tag: string): Translation {
  const wider = tag.split('-').map((_, index, subtags) => subtags.slice(0, index + 1).join('-'));
  const layers = [...new Set(['en', ...wider])].flatMap((each) => dictionaries.get(each) ?? []);
  const entriesOf = (section: string, sources = layers): [string, string][] =>
    sources.flatMap((layer) => Object.entries(layer[section] ?? {})).filter(([, text]) => text !== undefined);
  const labels = new Map(entriesOf('labels'));
  const usersLayers = layers.filter((layer) => !builtIn.has(layer));
  return {
    texts: (section) => Object.fromEntries(entriesOf(section)),
    label: (english) => labels.get(english) ?? english,
    message: messageTranslator(new Map(entriesOf('messages')), new Map(entriesOf('messages', usersLayers)), tag),
  };
}
