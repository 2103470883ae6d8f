import { lengthOf, type InspectedValue } from '../model/inspected-value.js';
import { namedRowsOf } from '../model/named-rows.js';
import { kindOf, shapeOf, type ValueKind } from '../model/value-kind.js';
import type { FieldCandidate, InspectorField, Row } from '../row-context.js';
import { builtInFields } from './built-in-fields.js';
import { mixedField } from './mixed.js';

const candidateOf = (inspected: InspectedValue, kind: ValueKind): FieldCandidate => ({
  kind,
  inspected,
  keyword: (name) => shapeOf(inspected).get(name),
});

/** Decides what kind of row a value gets, and which field edits it. A user's fields are asked before the built-in ones. */
export function chooseField(
  inspected: InspectedValue,
  userFields: readonly InspectorField[] = [],
): Pick<Row, 'kind' | 'field'> {
  const kind = kindOf(inspected);
  if (kind === 'hidden') return { kind };
  const candidate = candidateOf(inspected, kind);
  const userField = userFields.length > 0 ? findUserField(userFields, candidate) : undefined;
  if (userField) return { kind: 'field', field: userField };

  const field = findBuiltInField(candidate);
  const countParts = field ? field.countParts : namedRowsOf(inspected) ? undefined : lengthOf;
  const isUnlike = (peer: InspectedValue): boolean =>
    kindOf(peer) !== kind ||
    findBuiltInField(candidateOf(peer, kind)) !== field ||
    countParts?.(peer) !== countParts?.(inspected);
  if (inspected.peers?.some(isUnlike)) return { kind: 'field', field: mixedField };
  if (kind === 'variant') return { kind, field };
  return field ? { kind: 'field', field } : { kind: kind === 'list' ? 'list' : 'object' };
}

/** A value that names a widget is offered to no other field of the user's. */
function findUserField(fields: readonly InspectorField[], candidate: FieldCandidate): InspectorField | undefined {
  const { inspected } = candidate;
  const widget = shapeOf(inspected).text('x-widget');
  return fields.find((field) =>
    widget === undefined ? field.accepts?.(inspected.value, inspected.path, candidate) : field.type === widget,
  );
}

/** A built-in field that has `accepts` is always asked, so a value with an unknown or unfitting widget still gets a control. */
function findBuiltInField(candidate: FieldCandidate): InspectorField | undefined {
  const { value, path } = candidate.inspected;
  return builtInFields.find(
    (field) => field.accepts?.(value, path, candidate) ?? field.type === candidate.keyword('x-widget'),
  );
}
