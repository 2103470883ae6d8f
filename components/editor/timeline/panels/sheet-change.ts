import { html, nothing, type TemplateResult } from 'lit';
import { icon, warningIcon } from '../../../core/controls/icons.js';
import { button } from '../../../core/controls/widgets.js';
import { translationOf } from '../../../core/language.js';
import type { Wording } from '../../../core/model/message.js';
import { clipChangeIn } from '../model/clips/clip-records.js';
import { newNameOf, unplayedClips } from '../model/clips/lost-clips.js';
import { clipsPlayedBy } from '../model/clips/played-clips.js';
import { renamedClip } from '../model/issues.js';
import { focusLater, type TimelineContext } from '../timeline-context.js';

/** Says what a re-export has done to the selected state, with the button that settles it. */
export function sheetChange(context: TimelineContext): TemplateResult | typeof nothing {
  const { host, player, texts, language, flagged, edit, clipEdits } = context;
  const {
    state,
    states,
    index,
    animator: { sheet },
  } = player;
  if (!state || !sheet || !flagged.has(index)) return nothing;
  const banner = (message: Wording, label: string, change: () => void): TemplateResult => {
    const press = (): void => {
      edit(label, change);
      focusLater(host, '.playhead-slider');
    };
    return html`<div part="sheet-change" class="sheet-change" role="status">
      ${icon(warningIcon)}<span dir="auto">${translationOf(language).message(message)}</span>
      ${button({ part: 'settle-change', label, look: 'filled', press })}
    </div>`;
  };
  const lost = clipsPlayedBy(state).find(({ clip }) => !sheet.clips.some(({ name }) => name === clip))?.clip;
  const name = lost && newNameOf(lost, state, sheet, unplayedClips(states, sheet));
  if (name)
    return banner(renamedClip('The sheet', lost, name), texts.useClip(name), () => clipEdits.repoint(lost, name));
  const change = clipChangeIn(state, sheet);
  return change ? banner(change, texts.confirmEvents, () => clipEdits.confirmEvents(index, sheet)) : nothing;
}
