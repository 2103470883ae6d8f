import { html, nothing, type TemplateResult } from 'lit';
import { translationOf } from '../../../core/language.js';
import { roundTo } from '../../../core/model/numbers.js';
import type { CameraRig } from '../../../game/camera/model/camera-rig.js';
import type { CameraTraceEntry } from '../../../game/camera/model/trace.js';
import type { CameraPose } from '../../../game/camera/model/types.js';
import { strings } from '../strings.js';
import { unitTitle } from '../unit-cards.js';

export function poseTexts({ x, y, zoom }: CameraPose, language: string): [x: string, y: string, zoom: string] {
  const whole = (value: number): string => roundTo(value, 0).toLocaleString(language, { useGrouping: false });
  return [whole(x), whole(y), zoom.toLocaleString(language, { style: 'percent' })];
}

/** The latest entry of the trace, while the profile has `debug`. */
export function traceNote(
  rig: CameraRig,
  entry: CameraTraceEntry | undefined,
  language: string,
): TemplateResult | typeof nothing {
  if (rig.profile.debug !== true) return nothing;
  const texts = strings(language);
  if (!entry) return html`<div part="trace" class="trace muted">${texts.noTrace}</div>`;
  const name = unitTitle(rig.profile.units?.[entry.unit], entry.unit, language);
  const translation = translationOf(language);
  const row = (label: string, pose?: CameraPose): TemplateResult =>
    html`<tr>
      <th scope="row">${label}</th>
      ${(pose ? poseTexts(pose, language) : ['–', '–', '–']).map((text) => html`<td dir="ltr">${text}</td>`)}
    </tr>`;
  return html`<table part="trace" class="trace">
    <caption class="clipped">
      <b>${name}</b>
      ${translation.label(entry.input)} → ${translation.label(entry.action)}
    </caption>
    ${row(texts.wanted, entry.wanted)}${row(texts.filtered, entry.filtered)}${row(texts.confined, entry.goal)}
  </table>`;
}
