import { isArray, isObject } from '../../../../core/model/json.js';
import { INPUT_DEFAULTS } from '../../../../formats/camera/profile-defaults.js';
import { isNumber, readVector } from '../fields.js';
import type { CameraFields, CameraInputType, CameraReading } from '../types.js';

const hasButton = (fields: CameraFields, event: CameraFields): boolean => (event.button ?? 'left') === fields.button;

const drag: CameraInputType = {
  kind: 'camera-input',
  type: 'drag',
  stream: 'pixels',
  defaults: INPUT_DEFAULTS.drag,
  read(fields, event) {
    const from = readVector(event.from);
    const to = readVector(event.to);
    if (!from || !to || !hasButton(fields, event)) return undefined;
    return { amount: { x: to.x - from.x, y: to.y - from.y }, at: to };
  },
};

const wheel: CameraInputType = {
  kind: 'camera-input',
  type: 'wheel',
  stream: 'notches',
  read: (_, { delta, at }) => (isNumber(delta) ? { amount: { x: delta, y: 0 }, at: readVector(at) } : undefined),
};

const pinch: CameraInputType = {
  kind: 'camera-input',
  type: 'pinch',
  stream: 'ratio',
  read: (_, { scale, at }) =>
    isNumber(scale) && scale > 0 ? { amount: { x: scale - 1, y: 0 }, at: readVector(at) } : undefined,
};

function readPress({ phase, afterDrag }: CameraFields, event: CameraFields): CameraReading | undefined {
  const endsDrag = phase === 'end' && event.dragged;
  return (event.phase ?? 'end') === phase && (afterDrag || !endsDrag) ? { at: readVector(event.at) } : undefined;
}

const click: CameraInputType = {
  kind: 'camera-input',
  type: 'click',
  defaults: INPUT_DEFAULTS.click,
  read: (fields, event) => (hasButton(fields, event) ? readPress(fields, event) : undefined),
};

const touch: CameraInputType = {
  kind: 'camera-input',
  type: 'touch',
  defaults: INPUT_DEFAULTS.touch,
  read: readPress,
};

const call: CameraInputType = {
  kind: 'camera-input',
  type: 'call',
  defaults: INPUT_DEFAULTS.call,
  read(fields, { name, args }) {
    if (name !== fields.name) return undefined;
    if (!isObject(args)) return {};
    // A game may reuse its vectors before a delay has passed.
    const { position, amount } = args;
    return { args: { ...args, position: copyOf(position), amount: copyOf(amount) } };
  },
};

function copyOf(value: unknown): unknown {
  return readVector(value) ?? value;
}

const doubleClick: CameraInputType = {
  kind: 'camera-input',
  type: 'doubleClick',
  defaults: INPUT_DEFAULTS.doubleClick,
  read: (fields, event) => (hasButton(fields, event) ? { at: readVector(event.at) } : undefined),
};

const release: CameraInputType = {
  kind: 'camera-input',
  type: 'release',
  defaults: INPUT_DEFAULTS.release,
  read: (fields, event) =>
    hasButton(fields, event) ? { at: readVector(event.at), args: { velocity: readVector(event.velocity) } } : undefined,
};

/** No event sets it off: the rig hands its action to `Steering`. */
const always: CameraInputType = { kind: 'camera-input', type: 'always', read: () => undefined };

/** A diagonal is no faster than a straight line. */
function heading(x: number, y: number, speed: number): CameraReading | undefined {
  const length = Math.hypot(x, y);
  return length > 0 ? { amount: { x: (x / length) * speed, y: (y / length) * speed } } : undefined;
}

type Keys = readonly string[];

const keys: CameraInputType<{ left: Keys; right: Keys; up: Keys; down: Keys; speed: number }> = {
  kind: 'camera-input',
  type: 'keys',
  stream: 'held',
  defaults: INPUT_DEFAULTS.keys,
  read({ left, right, up, down, speed }, { codes }) {
    const pressed = (keys: Keys): number => Number(isArray(codes) && keys.some((code) => codes.includes(code)));
    return heading(pressed(right) - pressed(left), pressed(down) - pressed(up), speed);
  },
};

const edge: CameraInputType<{ margin: number; speed: number }> = {
  kind: 'camera-input',
  type: 'edge',
  stream: 'held',
  defaults: INPUT_DEFAULTS.edge,
  read({ margin, speed }, event, { width, height }) {
    const at = readVector(event.at);
    const way = (place: number, side: number): number => Number(side - place < margin) - Number(place < margin);
    return at && heading(way(at.x, width), way(at.y, height), speed);
  },
};

/** A vector action is held, like a key. A button's press is a single event, like a call. */
const action: CameraInputType<{ name: string; speed: number }> = {
  kind: 'camera-input',
  type: 'action',
  stream: 'held',
  defaults: INPUT_DEFAULTS.action,
  hears: ({ name }, event) => event.name === name,
  read({ speed }, { value }) {
    if (value === true) return { isSingle: true };
    const tilt = readVector(value);
    return tilt && heading(tilt.x, tilt.y, speed * Math.min(Math.hypot(tilt.x, tilt.y), 1));
  },
};

export const INPUTS = [drag, wheel, pinch, click, touch, call, action, doubleClick, release, always, keys, edge];
