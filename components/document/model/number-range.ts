import { addExactly } from '../../foundation/model/numbers.js';
import type { SchemaNode } from './schema-node.js';

/** How far inside an exclusive bound a number is clamped to. */
const EXCLUSIVE_MARGIN = 0.001;

export interface NumberRange {
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
  readonly integer: boolean;
}

/** A number's limits as inclusive bounds, which a field can clamp to. */
export function numberRange(node: SchemaNode): NumberRange {
  const integer = node.types.includes('integer') && !node.types.includes('number');
  const step = node.number('multipleOf');
  const margin = step ?? (integer ? 1 : EXCLUSIVE_MARGIN);
  const bounds = (keyword: string, inward = 0): number[] =>
    node.parts.flatMap(({ [keyword]: bound }) => (typeof bound === 'number' ? addExactly(bound, inward) : []));
  const lows = [...bounds('minimum'), ...bounds('exclusiveMinimum', margin)];
  const highs = [...bounds('maximum'), ...bounds('exclusiveMaximum', -margin)];
  return {
    min: lows.length > 0 ? Math.max(...lows) : undefined,
    max: highs.length > 0 ? Math.min(...highs) : undefined,
    step,
    integer,
  };
}
