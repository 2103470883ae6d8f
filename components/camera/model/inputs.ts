import { isObject } from '../../foundation/model/json.js';
import { isNumber, readVector } from './fields.js';
import type { CameraFields, CameraInputType, CameraReading } from './types.js';

const drag: CameraInputType = {
  kind: 'camera-input',
  type: 'drag',
  stream: 'pixels',
  defaults: { button: 'left' },
  read({ button }, event) {
    const from = readVector(event.from);
    const to = readVector(event.to);
    if (!from || !to || (event.button ?? 'left') !== button) return undefined;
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
  defaults: { button: 'left', phase: 'end', afterDrag: false },
  read: (fields, event) => ((event.button ?? 'left') === fields.button ? readPress(fields, event) : undefined),
};

const touch: CameraInputType = {
  kind: 'camera-input',
  type: 'touch',
  defaults: { phase: 'end', afterDrag: false },
  read: readPress,
};

const call: CameraInputType = {
  kind: 'camera-input',
  type: 'call',
  defaults: { name: '' },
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

export const INPUTS = [drag, wheel, pinch, click, touch, call];
