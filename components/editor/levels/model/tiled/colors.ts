import type { Json } from '../../../../core/model/json.js';
import { textOf } from '../values.js';

/** Tiled writes `#RRGGBB`, or `#AARRGGBB` with the alpha first. */
export function colorOf(value: Json | undefined): { rgb: number; alpha: number } | undefined {
  const [, alpha = 'ff', rgb] = /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(textOf(value)) ?? [];
  return rgb === undefined ? undefined : { rgb: parseInt(rgb, 16), alpha: parseInt(alpha, 16) / 255 };
}

export const channelsOf = (rgb: number): number[] => [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
