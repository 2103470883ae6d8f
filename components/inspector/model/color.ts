// Colours keep the notation that they came in.
import { colord, extend } from 'colord';
import names from 'colord/plugins/names';

extend([names]);

export const hexOfNumber = (color: number): string => color.toString(16).padStart(6, '0');

/** As `#rrggbb`, which is all that a browser's picker takes. */
export function pickerColor(color: string | number): string {
  return typeof color === 'number' ? `#${hexOfNumber(color)}` : colord(color).alpha(1).toHex();
}

/** Reads `0xff8800`, `ff8800` or a CSS colour as a number. */
export function readColorNumber(text: string): number {
  const color = colord(text.trim().replace(/^(0x)?(?=[\da-f]+$)/i, '#'));
  if (!color.isValid()) throw new SyntaxError(`"${text}" is not a colour, such as 0xff8800.`);
  return parseInt(color.alpha(1).toHex().slice(1), 16);
}

/** A picked `#rrggbb` in the notation of the old value, and with its alpha. */
export function recolor(old: string | number, picked: string): string | number {
  if (typeof old === 'number') return readColorNumber(picked);
  const before = colord(old);
  const color = colord(picked).alpha(before.isValid() ? before.alpha() : 1);
  if (/^(rgb|hsl)/i.test(old)) {
    const text = /^rgb/i.test(old) ? color.toRgbString() : color.toHslString();
    return old.includes(',') ? text : text.replace(/a\((.*), /, '($1 / ').replaceAll(',', '');
  }
  if (!old.startsWith('#')) return color.toHex();
  const alpha = old.length === 5 ? old.slice(4).repeat(2) : old.slice(7);
  const hex = picked + alpha;
  return /[A-F]/.test(old) ? hex.toUpperCase() : hex;
}
