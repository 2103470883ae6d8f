// Translates messages. The kit's own are found by their ids. A plain text, from a user's own type or schema library,
// is matched against the patterns that the user has added.
import { PLACEHOLDER, type MessageValues, type Wording } from '../core/model/message.js';

/** A longer message quotes so much of a user's data that matching it could be slow. It stays English. */
const MAX_LENGTH = 1000;

interface Pattern {
  readonly english: RegExp;
  readonly translated: string;
  /** By placeholder: `+`, `|` or nothing. */
  readonly marks: ReadonlyMap<string, string>;
  /** Whether it starts with a whole other message, whose own pattern would swallow the rest of this one. */
  readonly wraps: boolean;
  readonly fixedLength: number;
}

const marksOf = (text: string): Map<string, string> =>
  new Map([...text.matchAll(PLACEHOLDER)].map(([, mark, name]) => [name!, mark!]));

/** Throws if a translation has a placeholder that its English lacks. */
export function checkMessages(messages: Readonly<Record<string, string | undefined>>): void {
  for (const [english, translated = ''] of Object.entries(messages)) {
    const stray = [...marksOf(translated).keys()].find((name) => !marksOf(english).has(name));
    if (stray) throw new RangeError(`"${translated}" has {${stray}}, which is not in "${english}".`);
  }
}

function compile(english: string, translated: string): Pattern {
  const wraps = english.startsWith('{+message}');
  const source: string[] = [];
  const pieces = english.split(PLACEHOLDER);
  for (let index = 0; index < pieces.length; index += 3) {
    const [text = '', , name] = pieces.slice(index, index + 3);
    source.push(text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
    // What stands before a colon names a file or a place, and is no part of the sentence.
    const opensSentence = index === 0 && text === '' && !wraps;
    if (name) source.push(`(?<_${name}>${opensSentence ? '(?:(?!: ).)' : '.'}*?)`);
  }
  return {
    english: new RegExp(`^${source.join('')}$`, 's'),
    translated,
    marks: marksOf(english),
    wraps,
    fixedLength: english.replace(PLACEHOLDER, '').length,
  };
}

/**
 * A text that has no translation comes back as it is.
 *
 * @param messages All translations, by id.
 * @param usersMessages Those of them that the user added.
 */
export function messageTranslator(
  messages: ReadonlyMap<string, string>,
  usersMessages: ReadonlyMap<string, string>,
  tag: string,
): (wording: Wording) => string {
  let patterns: Pattern[] | undefined;

  const fill = (text: string, mark?: string): string => {
    if (mark === '|')
      return new Intl.ListFormat(tag, { type: 'disjunction' }).format(text.split(' or ').map(translate));
    return mark === '+' ? translate(text) : text;
  };

  const translate = (english: string): string => {
    if (messages.has(english) || english.length > MAX_LENGTH) return messages.get(english) ?? english;
    patterns ??= [...usersMessages]
      .map((entry) => compile(...entry))
      // With no words of its own, a pattern would match its own placeholder for ever.
      .filter(({ marks, fixedLength }) => marks.size > 0 && fixedLength > 0)
      .sort((a, b) => Number(b.wraps) - Number(a.wraps) || b.fixedLength - a.fixedLength);
    for (const { english: pattern, translated, marks } of patterns) {
      const found = pattern.exec(english)?.groups;
      if (found) return translated.replace(PLACEHOLDER, (_, __, name) => fill(found[`_${name}`]!, marks.get(name)));
    }
    return english;
  };

  const fillValue = (value: MessageValues[string] | undefined, mark?: string): string => {
    if (Array.isArray(value)) return new Intl.ListFormat(tag, { type: 'disjunction' }).format(value.map(show));
    return mark && (typeof value === 'string' || typeof value === 'object') ? show(value as Wording) : String(value);
  };

  const show = (wording: Wording): string => {
    if (typeof wording === 'string') return translate(wording);
    const { id, values } = wording;
    const marks = marksOf(id);
    return (messages.get(id) ?? id).replace(PLACEHOLDER, (_, __, name) => fillValue(values[name], marks.get(name)));
  };
  return show;
}
