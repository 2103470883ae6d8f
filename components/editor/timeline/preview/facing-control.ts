import { css, html, nothing, type TemplateResult } from 'lit';
import type { Facing } from '../../../formats/animator-defaults.js';
import { button } from '../../../core/controls/widgets.js';
import { FACING_VECTORS, mirrorOf } from '../../../game/animator/model/facing.js';
import { clipsPlayedBy } from '../model/clips/played-clips.js';
import type { PreviewPlayer } from '../model/preview-player.js';
import { strings } from '../strings.js';

const ORDER: readonly Facing[] = ['left', 'up-left', 'up', 'up-right', 'down-left', 'down', 'down-right', 'right'];

/** A button for each way that a directional state can face. */
export function facingControl(player: PreviewPlayer, language: string): TemplateResult | typeof nothing {
  const { facings, direction, flipped } = player.motion;
  if (!facings || !direction) return nothing;
  const texts = strings(language);
  const faced = flipped ? mirrorOf(direction) : direction;
  const drawn = clipsPlayedBy(player.state).map((child) => child.direction);
  const option = (facing: Facing): TemplateResult =>
    button({
      part: 'facing-option',
      label: drawn.includes(facing) ? texts.face[facing] : texts.mirrored(texts.face[facing]),
      icon: arrowIcon(facing),
      iconOnly: true,
      pressed: facing === faced,
      press: () => player.face(facing),
    });
  return html`<div part="facing" class="facing" role="group" dir="ltr" aria-label=${texts.facing}>
    ${ORDER.filter((facing) => facings.includes(facing)).map(option)}
  </div>`;
}

function arrowIcon(facing: Facing): string {
  const angle = Math.atan2(FACING_VECTORS[facing].y, FACING_VECTORS[facing].x);
  const point = (along: number, across: number): string =>
    [8 + along * Math.cos(angle) - across * Math.sin(angle), 8 + along * Math.sin(angle) + across * Math.cos(angle)]
      .map((value) => value.toFixed(1))
      .join(' ');
  return `M${point(-4.5, 0)}L${point(4.5, 0)}M${point(1, -3.5)}L${point(4.5, 0)}L${point(1, 3.5)}`;
}

export const facingStyles = css`
  .facing {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: center;
    padding: 4px;
    border-top: 1px solid var(--_border);
    color: var(--_muted);
  }
  .facing > :is(:hover, [aria-pressed='true']) {
    color: var(--_text);
  }
`;
