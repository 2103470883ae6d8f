import { html, nothing, type TemplateResult } from 'lit';
import { addIcon, icon, warningIcon } from '../../core/controls/icons.js';
import { button } from '../../core/controls/widgets.js';
import { playIcon } from '../timeline/icons.js';
import type { GraphContext } from './graph-context.js';
import type { GraphGestures } from './graph-gestures.js';
import type { GraphView } from './graph-view.js';
import { arrowIcon, fitIcon, stopIcon, tidyIcon } from './icons.js';

/** The buttons over a graph's stage. */
export function graphToolbar(
  context: GraphContext,
  view: GraphView,
  gestures: GraphGestures,
  addState: () => void,
): TemplateResult {
  const { texts, machine, live, selected, flags, edit, edits } = context;
  const run = (): void => live.run(machine.states.has(machine.start) ? machine.start : undefined);
  const runButton = live.isRunning
    ? { label: texts.stop, icon: stopIcon, press: () => live.stop() }
    : { label: texts.run, icon: playIcon, press: run };
  const from = selected.state ?? selected.transition?.from[0];
  const tidy = (): void => {
    edit(texts.tidy, () => edits.forgetPositions());
    view.showAll();
  };
  return html`<div part="heading column-heading" class="header tools">
    ${live.isRunByGame ? nothing : button({ part: 'run', look: 'filled', ...runButton })}
    ${button({ part: 'add-state', label: texts.addState, icon: addIcon, press: addState })}
    ${button({
      part: 'add-transition',
      label: texts.addTransition,
      icon: arrowIcon,
      disabled: from === undefined,
      pressed: gestures.draft !== undefined,
      press: () => gestures.startDraft(gestures.draft ? undefined : from),
    })}
    <span class="room"></span>
    ${flags.length === 0 ? nothing : warningsButton(context)}
    ${button({ part: 'tidy', label: texts.tidy, icon: tidyIcon, iconOnly: true, press: tidy })}
    ${button({ part: 'fit', label: texts.fit, icon: fitIcon, iconOnly: true, press: () => view.showAll() })}
  </div>`;
}

/** Counts the warnings. Each press selects the next state or transition that has one. */
function warningsButton({ texts, machine, flags, selected, select }: GraphContext): TemplateResult {
  const placed = flags.filter(({ state, transition }) => (state ?? transition) !== undefined);
  const current = placed.findLastIndex(
    ({ state, transition }) => state === selected.state && transition === selected.transition?.index,
  );
  const next = placed[(current + 1) % placed.length];
  const label = texts.warnings(String(flags.length));
  return html`<button
    type="button"
    part="button warnings"
    class="button warnings"
    aria-label=${label}
    title=${label}
    @click=${() => select({ state: next?.state, transition: machine.transitions[next?.transition ?? -1] })}
  >
    ${icon(warningIcon)}${flags.length}
  </button>`;
}
