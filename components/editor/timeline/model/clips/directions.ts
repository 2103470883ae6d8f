// What the editor does for directional motions: it finds their children by name, and shares an event out among them.
import { FACINGS, type Facing } from '../../../../formats/animator-defaults.js';
import type { AnimationPayload, AnimatorEventData } from '../../../../formats/animator.js';
import { roundTo } from '../../../../core/model/numbers.js';
import type { Vec2 } from '../../../../core/model/vector.js';
import { FACING_VECTORS } from '../../../../game/animator/model/facing.js';
import { isPlaced, vectorIn } from '../visible-payloads.js';

export interface DirectionalChild {
  readonly clip: string;
  readonly direction: Facing;
}

/** The order in which a user is likely to add directions. Left comes late, since right is mirrored for it. */
const USUAL_ORDER: readonly Facing[] = [
  'down',
  'up',
  'right',
  'left',
  'down-right',
  'up-right',
  'down-left',
  'up-left',
];

const SYNONYMS = new Map(Object.entries({ north: 'up', south: 'down', east: 'right', west: 'left', side: 'right' }));

/** Splits a name such as `walk down`, `walk_up_left` or `walkNorth` into the action and its direction. */
export function facingIn(name: string): { action: string; direction: Facing } | undefined {
  const words = [...name.matchAll(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g)];
  const spelt = words.map(([word]) => SYNONYMS.get(word.toLowerCase()) ?? word.toLowerCase());
  const isFacing = (text: string): boolean => (FACINGS as readonly string[]).includes(text);
  const last = spelt.findLastIndex(isFacing);
  if (last < 0) return undefined;
  const first = isFacing(`${spelt[last - 1]}-${spelt[last]}`) ? last - 1 : last;
  const rest =
    name.slice(0, words[first]!.index).replace(/[\s_./-]+$/, '') +
    name.slice(words[last]!.index + words[last]![0].length);
  return { action: rest.replace(/^[\s_./-]+/, ''), direction: spelt.slice(first, last + 1).join('-') as Facing };
}

/** The children of a motion that has just become directional: the clips that are named like `clip`, or else that alone. */
export function childrenLike(clip: string, clips: readonly string[]): DirectionalChild[] {
  const action = facingIn(clip)?.action ?? clip;
  const named = clips.map((name) => ({ name, ...facingIn(name) })).filter((each) => each.action === action);
  const children = USUAL_ORDER.flatMap((direction) => {
    const found = named.find((each) => each.direction === direction);
    return found ? { clip: found.name, direction } : [];
  });
  return children.length > 0 ? children : [{ clip, direction: 'down' }];
}

/** The next child to add: one that its name suggests, or else `clip` in the first free direction. */
export function nextChild(
  children: readonly DirectionalChild[],
  clips: readonly string[],
  clip: string,
): DirectionalChild {
  const isFree = (direction: Facing): boolean => !children.some((child) => child?.direction === direction);
  const named = childrenLike(String(children[0]?.clip ?? clip), clips).find(
    (child) => facingIn(child.clip) && isFree(child.direction),
  );
  return named ?? { clip, direction: USUAL_ORDER.find(isFree) ?? 'down' };
}

/** A copy of an event for each direction. A hitbox or an effect that was placed for `from` is turned about `middle`. */
export function forEachDirection(
  event: AnimatorEventData,
  from: Facing,
  directions: readonly Facing[],
  middle: Vec2,
): AnimatorEventData[] {
  const { payload } = event;
  const angleOf = (facing: Facing): number => Math.atan2(FACING_VECTORS[facing].y, FACING_VECTORS[facing].x);
  return directions.map((direction) => {
    const isTurned = direction !== from && isPlaced(payload);
    return {
      ...event,
      direction,
      ...(isTurned && { payload: turned(payload, angleOf(direction) - angleOf(from), middle) }),
    };
  });
}

function turned(payload: AnimationPayload, angle: number, middle: Vec2): AnimationPayload {
  const field = payload.type === 'hitbox' ? 'center' : 'offset';
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const at = vectorIn(payload, field);
  const [x, y] = [at.x - middle.x, at.y - middle.y];
  const place = { x: roundTo(middle.x + x * cos - y * sin, 1) + 0, y: roundTo(middle.y + x * sin + y * cos, 1) + 0 };
  const size = vectorIn(payload, 'size');
  const isQuarter = field === 'center' && Math.abs(sin) > 0.9;
  return { ...payload, [field]: place, ...(isQuarter && { size: { x: size.y, y: size.x } }) };
}
