import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button } from '../../../core/controls/widgets.js';
import { following } from '../following.js';
import { loopIcon, nextIcon, pauseIcon, playIcon, previousIcon } from '../icons.js';
import type { PreviewPlayer } from '../model/preview-player.js';
import { formatNumber, strings } from '../strings.js';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, -1];

/** The playhead in words: its frame, if there are any, and its time. */
export function describePlayhead({ animator, motion, frame, duration }: PreviewPlayer, language: string): string {
  const texts = strings(language);
  if (motion.problem) return '';
  const time = texts.inSeconds(formatNumber(animator.progress * duration, language, 2));
  return frame < 0 ? time : `${texts.frameNumber(formatNumber(frame, language))} · ${time}`;
}

/** The buttons that play and step, the loop, the speed, and where the playhead is. */
export function transport(player: PreviewPlayer, language: string): TemplateResult {
  const texts = strings(language);
  const control = (part: string, label: string, icon: string, press: () => void, pressed?: boolean): TemplateResult =>
    button({ part, label, icon, press, pressed, iconOnly: true, disabled: !player.canPlay });
  const length = (): string => (player.canPlay ? texts.ofSeconds(formatNumber(player.duration, language, 2)) : '');
  return html`<div part="transport" class="transport" role="group" aria-label=${texts.playback}>
    <div class="steps" dir="ltr">
      ${control('previous-frame', texts.previousFrame, previousIcon, () => player.step(-1))}
      ${control('play', player.playing ? texts.pause : texts.play, player.playing ? pauseIcon : playIcon, () =>
        player.toggle(),
      )}
      ${control('next-frame', texts.nextFrame, nextIcon, () => player.step(1))}
    </div>
    ${control('loop', texts.loop, loopIcon, () => (player.loops = !player.loops), player.loops)}
    ${speedSelect(player, language)}
    <div class="time-room">
      <div part="time" class="time muted" dir="auto">
        <span>${following(player.moved, () => describePlayhead(player, language))}</span>
        <span>${following(player.moved, length)}</span>
      </div>
    </div>
  </div>`;
}

function speedSelect({ animator }: PreviewPlayer, language: string): TemplateResult {
  const label = strings(language).speed;
  return html`<select
    part="speed"
    class="speed"
    dir="ltr"
    aria-label=${label}
    title=${label}
    @change=${(event: Event) => (animator.speed = Number((event.target as HTMLSelectElement).value))}
    @keydown=${(event: KeyboardEvent) => /^(Arrow| $|Enter|Home|End)/.test(event.key) && event.stopPropagation()}
  >
    ${[...new Set([...SPEEDS, animator.speed])].map(
      (speed) =>
        html`<option value=${speed} .selected=${live(speed === animator.speed)}>
          ${formatNumber(speed, language, 0, 2)}×
        </option>`,
    )}
  </select>`;
}

/** The transport's styles, and those of the drop target, which the same two elements show. */
export const transportStyles = css`
  .transport,
  .steps {
    display: flex;
    align-items: center;
    gap: 2px;
  }
  .transport {
    min-width: 0;
  }
  .speed {
    flex: none;
    height: var(--_size);
    padding: 0 4px;
    border: 0;
    border-radius: var(--_radius);
    appearance: none;
    background: none;
    color: inherit;
    font: inherit;
    text-align: center;
    cursor: pointer;
  }
  .speed:hover,
  .speed option {
    background: var(--_hover);
  }
  .time-room {
    flex: 1 1 0;
    margin-inline-start: 4px;
  }
  /* Contained, and no flex item, so that a new text lays out nothing around it. */
  .time {
    height: 1.34em;
    overflow: hidden;
    text-overflow: ellipsis;
    contain: strict;
  }
  /* Where there is no room for the duration, it wraps out of sight. */
  .time > span {
    white-space: nowrap;
  }
  .drop-target {
    position: absolute;
    z-index: 5;
    inset: 6px;
    display: grid;
    place-items: center;
    border: 2px dashed var(--_accent);
    border-radius: calc(var(--_radius) + 3px);
    background: color-mix(in srgb, var(--_chosen) 90%, transparent);
    font-weight: 600;
    pointer-events: none;
  }
`;
