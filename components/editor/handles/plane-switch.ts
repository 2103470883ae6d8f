import type { TemplateResult } from 'lit';
import type { Plane } from '../../game/transform/model/projections.js';
import { segments } from '../../core/controls/widgets.js';
import { strings } from './strings.js';

const PLANES = [
  { value: 'xz', label: 'XZ' },
  { value: 'xy', label: 'XY' },
] as const;

/** Chooses where a plain drag moves a thing in 2.5D. */
export function planeSwitch(language: string, value: Plane, change: (plane: Plane) => void): TemplateResult {
  return segments({ label: strings(language).plane, options: PLANES, value, part: 'planes', change });
}
