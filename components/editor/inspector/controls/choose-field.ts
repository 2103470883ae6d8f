import { lengthOf, type Place } from '../model/place.js';
import { kindOf, shapeOf, type ValueKind } from '../model/row-kind.js';
import type { FieldCandidate, InspectorField, Row } from '../row-context.js';
import { builtInFields } from './built-in-fields.js';
import { mixedField } from './mixed.js';

const candidateOf = (place: Place, kind: ValueKind): FieldCandidate => ({
  kind,
  place,
  keyword: (name) => shapeOf(place).get(name),
});

/** Decides what kind of row a value gets, and which field edits it. A user's fields are asked before the built-in ones. */
export function chooseField(place: Place, userFields: readonly InspectorField[] = []): Pick<Row, 'kind' | 'field'> {
  const kind = kindOf(place);
  if (kind === 'hidden') return { kind };
  const candidate = candidateOf(place, kind);
  const userField = userFields.length > 0 ? findUserField(userFields, candidate) : undefined;
  if (userField) return { kind: 'field', field: userField };

  const field = findBuiltInField(candidate);
  const countParts = field ? field.countParts : lengthOf;
  const isUnlike = (peer: Place): boolean =>
    kindOf(peer) !== kind ||
    findBuiltInField(candidateOf(peer, kind)) !== field ||
    countParts?.(peer) !== countParts?.(place);
  if (place.peers?.some(isUnlike)) return { kind: 'field', field: mixedField };
  if (kind === 'variant') return { kind, field };
  return field ? { kind: 'field', field } : { kind: kind === 'list' ? 'list' : 'object' };
}

/** A value that names a widget is offered to no other field of the user's. */
function findUserField(fields: readonly InspectorField[], candidate: FieldCandidate): InspectorField | undefined {
  const { place } = candidate;
  const widget = shapeOf(place).text('x-widget');
  return fields.find((field) =>
    widget === undefined ? field.accepts?.(place.value, place.path, candidate) : field.type === widget,
  );
}

/** A built-in field that has `accepts` is always asked, so a value with an unknown or unfitting widget still gets a control. */
function findBuiltInField(candidate: FieldCandidate): InspectorField | undefined {
  const { value, path } = candidate.place;
  return builtInFields.find(
    (field) => field.accepts?.(value, path, candidate) ?? field.type === candidate.keyword('x-widget'),
  );
}
