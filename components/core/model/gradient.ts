import { keyAfter, keyUpTo } from './curve.js';
import { fault, inBrief, say } from './message.js';
import { lerp } from './numbers.js';

export interface GradientStop {
  readonly t: number;
  /** `#rgb`, `#rgba`, `#rrggbb` or `#rrggbbaa`. */
  readonly color: string;
}

/** A `gizmokit:gradient`. */
export type Gradient = readonly GradientStop[];

/** A colour in sRGB. Each channel is from 0 to 1. */
export interface Rgba {
  r: number;
  g: number;
  b: number;
  a: number;
}

export const HEX_COLOR = /^#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$/;

/**
 * The colour at `t`, mixed in sRGB channel by channel. Outside its stops a gradient holds its end colours, and with no
 * stops it is transparent. The stops may be in any order.
 */
export function sampleGradient(gradient: Gradient, t: number): Rgba {
  const from = keyUpTo(gradient, t);
  const to = keyAfter(gradient, t);
  if (!from || !to) return readHex((from ?? to)?.color ?? '#0000');
  const start = readHex(from.color);
  const end = readHex(to.color);
  const share = (t - from.t) / (to.t - from.t);
  return {
    r: lerp(start.r, end.r, share),
    g: lerp(start.g, end.g, share),
    b: lerp(start.b, end.b, share),
    a: lerp(start.a, end.a, share),
  };
}

function readHex(color: string): Rgba {
  if (!HEX_COLOR.test(color))
    throw fault(SyntaxError, say('{+value} is not a hex colour, such as #ff8800.', { value: inBrief(color) }));
  const digits = color.length > 5 ? 2 : 1;
  const channel = (index: number): number => {
    const text = color.slice(1 + index * digits, 1 + (index + 1) * digits);
    return text ? parseInt(text, 16) / (16 ** digits - 1) : 1;
  };
  return { r: channel(0), g: channel(1), b: channel(2), a: channel(3) };
}
