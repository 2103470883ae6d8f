// A union of plain types, such as "a number or a text".
import { blankOf } from '../../document/schema/defaults.js';
import { SchemaNode } from '../../document/schema/schema-node.js';
import { fitsType } from '../../document/schema/json-type.js';
import { rounded, type ExactJson } from '../../../core/model/snapshot/long-integers.js';
import { unlistedFields } from '../../document/schema/union.js';
import { readExactly } from '../../fields/model/exact-number.js';
import { isObject, type Json } from '../../../core/model/json.js';
import { exactOf, type InspectedValue } from './inspected-value.js';
import { plainTypesOf } from './value-kind.js';

const typeNodes = new Map<string, SchemaNode>();

/** One node for each form that a value may take, null aside. */
export function formsOf(declared: SchemaNode): SchemaNode[] {
  const { present } = declared;
  const members = present === declared ? (declared.unions[0]?.forms ?? []) : [];
  if (members.length > 1) return [...members];
  return plainTypesOf(present).map((type) => {
    const node = typeNodes.get(type) ?? SchemaNode.of({ type });
    typeNodes.set(type, node);
    return node;
  });
}

/** The index of the form that a value has, or is meant to have. */
export function formIndex(forms: readonly SchemaNode[], value: Json | undefined): number {
  if (value === undefined || value === null) return -1;
  const meant = forms.filter((form) => form.types.length === 0 || form.types.some((type) => fitsType(value, type)));
  const form = meant.length > 1 ? (meant.find((each) => each.accepts(value)) ?? meant[0]) : meant[0];
  return form ? forms.indexOf(form) : -1;
}

/** A value in another form. From one object to another, the fields that no form lists stay. */
export function switchForm(inspected: InspectedValue, form: SchemaNode): ExactJson {
  const switched = inForm(inspected, form);
  return isObject(switched)
    ? { ...switched, ...unlistedFields(formsOf(inspected.declared), inspected.value) }
    : switched;
}

/** The same value where the form can say it, as 12 and "12", else the form's default. */
function inForm(inspected: InspectedValue, form: SchemaNode): ExactJson {
  const { declared, value } = inspected;
  const fits = (each: ExactJson): boolean => form.accepts(rounded(each)) && declared.accepts(rounded(each));
  const number = typeof value === 'string' && value.trim() ? readExactly(value.trim()) : NaN;
  const tries = [
    typeof value === 'number' ? String(exactOf(inspected)) : null,
    Number.isFinite(Number(number)) ? number : null,
  ];
  const given = [...tries, declared.get('default') ?? null].find((each) => each !== null && fits(each));
  if (given !== undefined) return given;
  // With a list of types, the limits stand beside it. The default is that of another form.
  const limits = declared.parts.map((part) => ({
    ...part,
    default: undefined,
    allOf: [],
    anyOf: undefined,
    oneOf: undefined,
  }));
  return blankOf(form.with(...limits));
}
