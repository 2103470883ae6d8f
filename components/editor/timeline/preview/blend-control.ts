import { css, html, nothing, type TemplateResult } from 'lit';
import { consume } from '../../../core/dom.js';
import { startDrag } from '../../../core/pointer/drag.js';
import { clamp, lerp, roundTo } from '../../../core/model/numbers.js';
import { following } from '../following.js';
import { finiteOr } from '../../../game/animator/model/motion.js';
import { childClipsOf } from '../model/new-states.js';
import type { PreviewPlayer } from '../model/preview-player.js';
import { formatNumber, strings } from '../strings.js';

/** An arrow key moves by this share of the pad. */
const KEY_STEP = 0.05;

/** A slider or a pad for the parameters of a blend, with a dot for each child that grows with its weight. */
export function blendControl(player: PreviewPlayer, language: string): TemplateResult | typeof nothing {
  const { animator, moved, motion, state } = player;
  if (!motion.blend) return nothing;
  const { parameters, points } = motion.blend;
  const clips = childClipsOf(state?.motion);
  const axes = (['x', 'y'] as const).slice(0, parameters.length).map((axis, index) => {
    const values = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const [min, max] = least < most ? [least, most] : [least - 1, most + 1];
    const name = parameters[index]!;
    const share = (value: number): number => clamp((value - min) / (max - min) || 0, 0, 1);
    const value = (): number => animator.parameters?.get(name) ?? 0;
    const moveTo = (to: number): void =>
      animator.setParameter(name, roundTo(finiteOr(lerp(min, max, clamp(to, 0, 1)), 0), 3));
    return { name, min, max, share, value, moveTo };
  });
  const [x, y] = axes;
  if (!x) return nothing;
  const position = (atX: number, atY: number): string => `--_x-at: ${x.share(atX)}; --_y-at: ${y?.share(atY) ?? 0.5}`;
  const reading = (): string =>
    axes.map(({ name, value }) => `${name} ${formatNumber(value(), language, 2)}`).join(' · ');

  const onPress = (press: PointerEvent): void => {
    if (press.button !== 0) return;
    const element = (press.currentTarget as HTMLElement).firstElementChild as HTMLElement;
    const before = axes.map(({ value }) => value());
    startDrag(press, {
      element,
      threshold: 0,
      move: ({ to }) => {
        x.moveTo(to.x / element.clientWidth);
        y?.moveTo(to.y / element.clientHeight);
      },
      cancel: () => axes.forEach(({ name }, index) => animator.setParameter(name, before[index]!)),
    });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const isUpright = event.key === 'ArrowUp' || event.key === 'ArrowDown';
    const down = y ? KEY_STEP : -KEY_STEP;
    const step = { ArrowLeft: -KEY_STEP, ArrowRight: KEY_STEP, ArrowUp: -down, ArrowDown: down, Home: -1, End: 1 }[
      event.key
    ];
    if (!step) return;
    const axis = (isUpright && y) || x;
    consume(event);
    axis.moveTo(axis.share(axis.value()) + step);
  };

  return html`<div part="blend" class="blend ${y ? 'plane' : 'line'}">
    <div
      part="blend-pad"
      class="pad"
      dir="ltr"
      role="slider"
      tabindex="0"
      aria-label=${strings(language).blend}
      aria-valuemin=${x.min}
      aria-valuemax=${x.max}
      aria-valuenow=${following(moved, x.value)}
      aria-valuetext=${following(moved, reading)}
      @pointerdown=${onPress}
      @keydown=${onKeyDown}
    >
      <div class="field">
        ${points.map((point, index) => {
          const style = (): string => `${position(point.x, point.y)}; --_weight: ${animator.weights[index] ?? 0}`;
          return html`<i
            part="blend-child"
            class="child"
            title=${clips[index]!}
            .style=${following(moved, style)}
          ></i>`;
        })}
        <i part="blend-thumb" class="thumb" .style=${following(moved, () => position(x.value(), y?.value() ?? 0))}></i>
      </div>
    </div>
    <span part="blend-value" class="reading muted clipped" aria-hidden="true">${following(moved, reading)}</span>
  </div>`;
}

export const blendStyles = css`
  .blend {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0 8px;
    padding: 4px 8px;
    border-top: 1px solid var(--_border);
    contain: inline-size;
  }
  .blend.line {
    flex-wrap: wrap;
  }
  .pad {
    flex: 1 1 100px;
    height: var(--_size);
    padding: 8px;
    border-radius: var(--_radius);
    cursor: pointer;
    touch-action: none;
  }
  .plane > .pad {
    flex: none;
    width: calc(3.5 * var(--_size));
    height: calc(3.5 * var(--_size));
    margin-block: 2px;
    padding: 10px;
    background: var(--_control);
  }
  .field {
    --_rule: linear-gradient(var(--_raised) 0 0) center no-repeat;
    position: relative;
    height: 100%;
    background: var(--_rule);
    background-size: 100% 2px;
  }
  .plane .field {
    background: var(--_rule), var(--_rule);
    background-size:
      100% 1px,
      1px 100%;
  }
  .field > i {
    position: absolute;
    top: calc(var(--_y-at) * 100%);
    left: calc(var(--_x-at) * 100%);
    aspect-ratio: 1;
    border-radius: 50%;
    translate: -50% -50%;
    forced-color-adjust: none;
  }
  .child {
    width: calc(5px + var(--_weight) * 11px);
    background: color-mix(in srgb, var(--_accent) calc(var(--_weight) * 100%), var(--_muted));
  }
  .thumb {
    width: 12px;
    border: 2px solid var(--_surface);
    background: var(--_text);
    pointer-events: none;
  }
  .reading {
    flex: 0 1 6.5em;
  }
  .plane > .reading {
    flex: 1;
  }
`;
