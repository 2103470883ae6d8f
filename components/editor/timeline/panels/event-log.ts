import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { AnimationPayload } from '../../../formats/animator.js';
import { closeIcon } from '../../../core/controls/icons.js';
import { isObject } from '../../../core/model/json.js';
import { inBrief } from '../../../core/model/message.js';
import { button } from '../../../core/controls/widgets.js';
import { textOf } from '../../../stage/model/sprite-sheet-fields.js';
import { following } from '../following.js';
import { colorClass } from '../track/markers.js';
import { rankedNames } from '../model/event-names.js';
import type { Firing } from '../model/preview-player.js';
import { formatNumber } from '../strings.js';
import type { TimelineContext } from '../timeline-context.js';

/** What has fired, the newest first. It is no live region, since a loop would never stop talking. `tools` end its row. */
export function eventLog(context: TimelineContext, tools: unknown): TemplateResult {
  const { player, texts } = context;
  const entries = (): unknown =>
    player.log.length === 0
      ? html`<span class="muted">${texts.emptyLog}</span>`
      : repeat(
          player.log.toReversed(),
          (firing) => firing,
          (firing) => logEntry(context, firing),
        );
  return html`<div part="log" class="log">
    <strong part="title column-title">${texts.log}</strong>
    <div class="log-room">
      <div class="log-entries" role="log" aria-live="off" aria-label=${texts.log} tabindex="0">
        ${following(player.logged, entries)}
      </div>
    </div>
    ${button({ part: 'clear-log', label: texts.clearLog, icon: closeIcon, iconOnly: true, press: () => player.clearLog() })}
    <div class="log-tools">${tools}</div>
  </div>`;
}

function logEntry({ player, texts, language }: TimelineContext, { event }: Firing): TemplateResult {
  const { name, state, phase, progress, payload } = event;
  const rank = rankedNames(player.animator.data).get(name) ?? 0;
  const at = formatNumber(progress, language, 2);
  const when = phase === 'update' ? at : phase === 'begin' || phase === 'end' ? texts[phase](at) : texts[phase];
  return html`<span part="log-entry" class="log-entry ${colorClass(rank)}" title=${state}>
    <bdi>${name}</bdi>
    ${payload && phase !== 'end' ? html`<bdi class="clipped">${summaryOf(payload)}</bdi>` : nothing}
    <span class="muted">${when}</span>
  </span>`;
}

function summaryOf({ type, value }: AnimationPayload): string {
  if (value === undefined) return textOf(type);
  return type === 'vector' && isObject(value) ? `${inBrief(value.x)}, ${inBrief(value.y)}` : JSON.stringify(value);
}
