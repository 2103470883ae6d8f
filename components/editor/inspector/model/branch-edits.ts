// Resetting and pasting a whole branch.
import type { EditorDocument } from '../../document/model/editor-document.js';
import { parseExactJson } from '../../../core/load/model/json-text.js';
import { rounded, type ExactJson } from '../../../core/model/snapshot/long-integers.js';
import { isObject, jsonEqual, type Json } from '../../../core/model/json.js';
import { fault, say, wordingOf } from '../../../core/model/message.js';
import { inspectChild, keysOf, materialize, type InspectedValue } from './inspected-value.js';
import { isOfTypes, typesOf } from './value-kind.js';

/** A value with its `default`. An object that has none resets its properties, and whatever has no default stays. */
export function resetValue(inspected: InspectedValue): Json | undefined {
  const { declared, value, stored, readOnly } = inspected;
  if (!stored || readOnly) return value;
  const given = declared.present.get('default');
  if (given !== undefined || !isObject(value)) return given === undefined ? value : given;
  const resets = keysOf(inspected)
    .map((key) => inspectChild(inspected, key))
    .filter(
      (child) => child.stored && child.node.get('x-hidden') !== true && child.key !== declared.polymorphic?.tagKey,
    )
    .map((child) => [child.key, resetValue(child)]);
  return { ...value, ...Object.fromEntries(resets) };
}

export const canReset = (inspected: InspectedValue): boolean => !jsonEqual(resetValue(inspected), inspected.value);

/** Whether the schema lets a property be left out. */
export function canRemove({ parent, key, stored, readOnly }: InspectedValue): boolean {
  return (
    stored &&
    !readOnly &&
    typeof key === 'string' &&
    !!parent?.node.keys.includes(key) &&
    !parent.node.required.includes(key)
  );
}

/** The clipboard's text as the new value of a row. A value of another type is refused, since pasting it is most likely a mistake. */
export function pastedValue({ declared, value }: InspectedValue, text: string): ExactJson {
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
export function replaceValue(store: EditorDocument, inspected: InspectedValue, value: ExactJson): void {
  materialize(store, inspected.parent);
  store.set(inspected.path, value);
}
