// Random areas, profiles and scripts for the camera's property tests.
import fc from 'fast-check';

const { constant, constantFrom, oneof, record } = fc;
export const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);
export const vector = (number) => record({ x: number, y: number });
export const maybe = (value) => fc.option(value, { freq: 2 });
export const extreme = constantFrom(NaN, Infinity, -Infinity, 0, -1, 1e308, -1e308, 5e-324);

const walls = { contain: constantFrom('view', 'center'), edge: constantFrom('slide', 'stop') };
const center = vector(between(-500, 500));

/** Corners around a centre. At one distance they make a convex polygon, and at two a star. */
const polygons = record({ center, radius: between(50, 2500), count: fc.integer({ min: 3, max: 9 }), ...walls }).map(
  ({ center: { x, y }, radius, count, ...rest }) => ({
    type: 'polygon',
    points: Array.from({ length: count }, (_, index) => {
      const reach = rest.contain === 'center' && index % 2 ? radius / 3 : radius;
      const angle = radius + (2 * Math.PI * index) / count;
      return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
    }),
    ...rest,
  }),
);

export const areas = oneof(
  record({ type: constant('rect'), center, size: vector(between(0, 4000)), ...walls }),
  record({ type: constant('circle'), center, radius: between(0, 2500), ...walls }),
  polygons,
);

/** `number(min, max)` gives each number of a unit. */
export function actions(number) {
  const seconds = oneof(constant(0), number(0, 1));
  const common = {
    delay: seconds,
    duration: seconds,
    easing: constantFrom('linear', 'smooth'),
    area: maybe(areas),
    filter: maybe(record({ type: constantFrom('step', 'limit'), size: number(1, 3), max: number(0, 90) })),
  };
  const limits = { min: number(0.25, 1), max: number(1, 8) };
  const steered = { halfLife: seconds, resumeDelay: seconds, offset: vector(number(-99, 99)), area: maybe(areas) };
  return {
    timed: oneof(
      record({ type: constant('move'), multiplier: number(-2, 2), amount: vector(number(-300, 300)), ...common }),
      record({ type: constant('zoom'), factor: number(1, 2), ...limits, ...common }),
      record({ type: constant('moveTo'), position: maybe(vector(number(-3000, 3000))), ...common }),
      record({ type: constant('zoomTo'), zoom: number(0.25, 5), ...common }),
      record({ type: constant('inertia'), halfLife: seconds, multiplier: number(-2, 2) }),
      record({ type: constant('shake'), amplitude: number(0, 200), frequency: number(0, 30), duration: seconds }),
    ),
    continuous: oneof(
      record({ type: constant('follow'), deadZone: vector(number(0, 300)), lookAhead: vector(seconds), ...steered }),
      record({ type: constant('fit'), padding: number(0, 200), ...limits, ...steered }),
    ),
  };
}

export function profiles(number, maxFollowers = 2) {
  const { timed, continuous } = actions(number);
  const type = constantFrom('drag', 'wheel', 'pinch', 'click', 'release', 'keys');
  const input = record({ type, minDelta: number(0, 1), speed: number(0, 900) });
  const unit = record({ input, action: timed, postAction: maybe(timed), order: number(0, 1) });
  const follower = record({ input: constant({ type: 'always' }), action: continuous });
  const units = fc.tuple(
    fc.array(unit, { minLength: 1, maxLength: 6 }),
    fc.array(follower, { maxLength: maxFollowers }),
  );
  return record({ area: areas, units: units.map((lists) => lists.flat()) });
}

/** Inputs and targets, each with the seconds that pass after it. */
export function scripts(number) {
  const at = vector(number(0, 800));
  const event = oneof(
    record({ type: constant('drag'), from: at, to: at }),
    record({ type: constant('wheel'), delta: number(-4, 4), at }),
    record({ type: constant('pinch'), scale: number(0.5, 2), at }),
    record({ type: constant('click'), at }),
    record({ type: constant('release'), velocity: vector(number(-2000, 2000)) }),
    record({ type: constant('keys'), codes: fc.subarray(['KeyW', 'KeyA']) }),
    record({ target: constantFrom('player', 'enemy'), at: maybe(vector(number(-2000, 2000))) }),
  );
  return fc.array(fc.tuple(event, number(0, 1)), { minLength: 1, maxLength: 12 });
}

export const perform = (rig, event) => (event.target ? rig.setTarget(event.target, event.at) : rig.input(event));
export const letGo = (rig) => rig.input({ type: 'keys', codes: [] });

export function advanceAt(rate, rig, seconds) {
  const frames = Math.ceil(seconds * rate);
  for (let frame = 0; frame < frames; frame++) rig.advance(seconds / frames);
}

export const rates = constantFrom(30, 60, 144);
