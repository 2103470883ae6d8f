// What can be wrong with a mark, in the words of its issue.
import { isArray } from '../../../core/model/json.js';
import { say, type Wording } from '../../../core/model/message.js';
import type { HandleKind } from './handle.js';
import { MAX_ORIGINS, type WalkStep } from './walk-step.js';

const ORIGIN_FAULTS = {
  missing: 'is missing: no object around this value has that property.',
  circular: 'is circular: following the origins leads round in a circle.',
  unusable: 'is not a vector.',
  endless: say('leads through more than {count} origins.', { count: MAX_ORIGINS }),
};

/** Why a mark does not suit its value. */
export function misfitOf(step: WalkStep, hasHandle: boolean, holdsHandles: () => boolean): Wording | undefined {
  const { value, node, mark, effectiveMark } = step;
  const kind = step.walk.kindNamed(effectiveMark.kind ?? 'point');
  // A union may allow a word, such as "auto", in place of the shape.
  const isOtherForm = typeof value !== 'object' && typeof value !== 'number' && node.unions.length > 0;
  if (!kind?.misfit || isOtherForm || (!mark && !effectiveMark.kind)) return undefined;
  if (kind.connect) return mark && mark.kind && !isArray(value) ? kind.misfit(step.site) : undefined;
  // A list passes its mark on to its items, unless it is a vector itself.
  if (isArray(value) && !hasHandle) return undefined;
  // A plain mark may be there for the vectors inside.
  const isServed = kind.type === 'point' && (hasHandle || holdsHandles());
  return isServed ? undefined : kind.misfit(step.site);
}

/** Why the origin, the colour or the kind that a mark names cannot be used. */
export function faultOfMark(
  step: WalkStep,
  options: { readonly kinds: readonly HandleKind[]; readonly isColor?: (color: string | number) => boolean },
): Wording | undefined {
  const { kind, origin, color } = step.mark || {};
  if (origin !== undefined && typeof step.origin === 'string')
    return say('The origin "{origin}" {+fault}', { origin, fault: ORIGIN_FAULTS[step.origin] });
  if (color !== undefined && options.isColor?.(color) === false)
    return say('The handle color {color} is not a color.', { color: JSON.stringify(color) });
  if (kind === undefined || step.walk.kindNamed(kind)) return undefined;
  const kinds = options.kinds.map(({ type }) => type).join(', ');
  return say('The handle kind "{kind}" is not one of {kinds}.', { kind, kinds });
}
