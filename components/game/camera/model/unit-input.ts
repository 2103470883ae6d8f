// What a unit makes of an input event.
import type { Size, Vec2 } from '../../../core/model/vector.js';
import { TICK, type Unit, type UnitInput } from './compile.js';
import { EPSILON, readVector } from './fields.js';
import type { CameraFields, CameraReading } from './types.js';

interface RigView {
  readonly viewport: Readonly<Size>;
  toWorld(point: Vec2): Vec2;
}

export function listensTo({ input: { type, fields } }: Unit, event: CameraFields | undefined): boolean {
  return event?.type === (type.event ?? type.type) && type.hears?.(fields, event) !== false;
}

export function readEvent({ input }: Unit, event: CameraFields, { viewport }: RigView): CameraReading | undefined {
  return input.type.read(input.fields, event, viewport);
}

/** Returns nothing where the event does not match, or a stream has not gathered enough yet. */
export function inputFor(unit: Unit, event: CameraFields, view: RigView): UnitInput | undefined {
  const reading = readEvent(unit, event, view);
  if (!reading) return undefined;
  const stream = reading.isSingle ? undefined : unit.input.type.stream;
  const at = readVector(reading.at);
  const unitInput = { stream, at, worldAt: at && view.toWorld(at), args: reading.args ?? {} };
  if (!stream) return unitInput;

  const size = readVector(reading.amount);
  if (stream === 'held') return size && { ...unitInput, amount: { x: size.x * TICK, y: size.y * TICK } };
  const reaches = ({ x, y }: Vec2): boolean => Math.hypot(x, y) >= unit.minDelta - EPSILON;
  const amount = size && unit.gatherer.pass(size, stream, (total) => (reaches(total) ? total : { x: 0, y: 0 }));
  return amount && reaches(amount) ? { ...unitInput, amount } : undefined;
}

/** Whether a unit runs in every tick for as long as its input is held. */
export const repeats = (unit: Unit): boolean | undefined => unit.stages[0]!.action.type.relative;

export function triggerOf({ type, button, phase, name }: CameraFields): string {
  // An object names nothing, and may have no text.
  return [type, button ?? 'left', phase ?? 'end', name].filter((part) => typeof part !== 'object').join('/');
}
