// Colours keep the notation that they came in.
import { colord, extend, type Colord } from 'colord';
import names from 'colord/plugins/names';
import { fault, inBrief, say } from '../../../core/model/message.js';

extend([names]);

/** The library's patterns take minutes over a long run of digits. */
const LONGEST_COLOR = 100;

const parseColor = (text: string): Colord => colord(text.length <= LONGEST_COLOR ? text : '');

export const hexOfNumber = (color: number): string => color.toString(16).padStart(6, '0');

/** As `#rrggbb`, which is all that a browser's picker takes. */
export function pickerColor(color: string | number): string {
  return typeof color === 'number' ? `#${hexOfNumber(color)}` : parseColor(color).alpha(1).toHex();
}

/** Reads `0xff8800`, `ff8800` or a CSS colour as a number. */
export function readColorNumber(text: string): number {
  const trimmed = text.trim();
  // As in code, 0xff is blue, where CSS would repeat the digits of a short form.
  if (/^0x[\da-f]{1,6}$/i.test(trimmed)) return Number(trimmed);
  const color = parseColor(/^[\da-f]+$/i.test(trimmed) ? `#${trimmed}` : trimmed);
  if (!color.isValid())
    throw fault(SyntaxError, say('{+value} is not a colour, such as 0xff8800.', { value: inBrief(text) }));
  return parseInt(color.alpha(1).toHex().slice(1), 16);
}

/** A picked `#rrggbb` in the notation of the old value, and with its alpha. */
export function recolor(stored: string | number, picked: string): string | number {
  if (typeof stored === 'number') return readColorNumber(picked);
  const old = stored.trim();
  const before = parseColor(old);
  if (!before.isValid()) return picked;
  const color = colord(picked).alpha(before.alpha());
  if (/^(rgb|hsl)/i.test(old)) {
    const text = /^rgb/i.test(old) ? color.toRgbString() : color.toHslString();
    return old.includes(',') ? text : text.replace(/a\((.*), /, '($1 / ').replaceAll(',', '');
  }
  if (!old.startsWith('#')) return color.toHex();
  const alpha = old.length === 5 ? old.slice(4).repeat(2) : old.slice(7);
  const hex = picked + alpha;
  return /[A-F]/.test(old) ? hex.toUpperCase() : hex;
}
