// Resetting and pasting a whole branch.
import type { EditorDocument } from '../../document/model/editor-document.js';
import { parseExactJson } from '../../../core/load/model/json-text.js';
import { rounded, type ExactJson } from '../../../core/model/snapshot/long-integers.js';
import { isObject, jsonEqual, type Json } from '../../../core/model/json.js';
import { fault, say, wordingOf } from '../../../core/model/message.js';
import { childPlace, keysOf, materialize, type Place } from './place.js';
import { isOfTypes, typesOf } from './row-kind.js';

/** A value with its `default`. An object that has none resets its properties, and whatever has no default stays. */
export function resetValue(place: Place): Json | undefined {
  const { declared, value, stored, readOnly } = place;
  if (!stored || readOnly) return value;
  const given = declared.present.get('default');
  if (given !== undefined || !isObject(value)) return given === undefined ? value : given;
  const resets = keysOf(place)
    .map((key) => childPlace(place, key))
    .filter(
      (child) => child.stored && child.node.get('x-hidden') !== true && child.key !== declared.polymorphic?.tagKey,
    )
    .map((child) => [child.key, resetValue(child)]);
  return { ...value, ...Object.fromEntries(resets) };
}

export const canReset = (place: Place): boolean => !jsonEqual(resetValue(place), place.value);

/** Whether the schema lets a property be left out. */
export function canRemove({ parent, key, stored, readOnly }: Place): boolean {
  return (
    stored &&
    !readOnly &&
    typeof key === 'string' &&
    !!parent?.node.keys.includes(key) &&
    !parent.node.required.includes(key)
  );
}

/** The clipboard's text as a value for a place. A value of another type is refused, since pasting it is most likely a mistake. */
export function pastedValue({ declared, value }: Place, text: string): ExactJson {
  const types = typesOf(declared);
  const takesText = types.length > 0 ? types.includes('string') : typeof value === 'string';
  let pasted: ExactJson;
  try {
    pasted = parseExactJson(text);
  } catch (cause) {
    if (takesText) return text;
    throw fault(SyntaxError, say('The clipboard holds no JSON. {+cause}', { cause: wordingOf(cause) }), { cause });
  }
  if (isOfTypes(rounded(pasted), types)) return pasted;
  if (takesText && typeof pasted !== 'object') return text;
  throw fault(
    TypeError,
    say('The clipboard holds another type of value than {|types}.', { types: [...new Set(types)] }),
  );
}

/** Pasted items may come in any order, so the document pairs them with the old ones. */
export function replacePlace(store: EditorDocument, place: Place, value: ExactJson): void {
  materialize(store, place.parent);
  store.set(place.path, value);
}
