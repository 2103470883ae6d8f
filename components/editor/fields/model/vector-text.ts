import { AXES, type Vec2, type Vec3 } from '../../../core/model/vector.js';
import { fault, inBrief, say } from '../../../core/model/message.js';

/** Takes `{"x": 1, "y": 2}`, `1 2` and `1, 2`. */
export function readVector(text: string | null): Vec2 | Vec3 {
  if (!text?.trim()) return { x: 0, y: 0 };
  const numbers = numbersOf(text.trim());
  if (numbers.length < 2 || numbers.length > 3 || !numbers.every(Number.isFinite)) {
    throw fault(TypeError, say('{+value} is not two or three numbers, as in "10 20".', { value: inBrief(text) }));
  }
  const [x, y, z] = numbers as [number, number, number?];
  return z === undefined ? { x, y } : { x, y, z };
}

function numbersOf(text: string): unknown[] {
  if (!text.startsWith('{')) return text.split(/\s*,\s*|\s+/).map((part) => (part ? Number(part) : NaN));
  try {
    const object = JSON.parse(text) as Record<string, unknown>;
    return Object.keys(object).map((_, index) => AXES[index] && object[AXES[index]]);
  } catch {
    return [];
  }
}
