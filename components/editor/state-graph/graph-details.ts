import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { deleteClick } from '../../core/controls/delete-click.js';
import { addIcon, checkIcon, closeIcon, deleteIcon, icon, warningIcon } from '../../core/controls/icons.js';
import { button, toggle } from '../../core/controls/widgets.js';
import { ANY_STATE } from '../../formats/animator-defaults.js';
import type { Transition } from '../../game/animator/model/transitions.js';
import { inspectorParts } from '../inspector/parts.js';
import { renameIcon } from '../timeline/icons.js';
import { checksOf } from './checks.js';
import { stateRows, transitionRows, type Rows } from './detail-rows.js';
import type { GraphContext } from './graph-context.js';
import { earlierIcon, laterIcon } from './icons.js';

interface Page {
  readonly heading: string;
  readonly tools?: unknown;
  readonly body?: unknown;
}

/** The inspector of the selected transition, parameter or state, under its warnings. */
export function graphDetails(context: GraphContext, renameParameter: (name: string) => void): TemplateResult {
  const { host, texts, selected, flags, remove } = context;
  const { state, transition, parameter } = selected;
  const { heading, tools, body } = transition
    ? transitionPage(context, transition)
    : parameter !== undefined
      ? parameterPage(context, parameter, renameParameter)
      : statePage(context, state);
  const warnings = flags
    .filter((flag) =>
      flag.transition === undefined
        ? flag.state === undefined || flag.state === state
        : flag.transition === transition?.index && !flag.isIssue,
    )
    .map(
      ({ message }) =>
        html`<p part="warning" class="warning">${icon(warningIcon)}${host.translation.message(message)}</p>`,
    );
  const deleteButton = tool(
    'delete-selected',
    texts.delete,
    deleteIcon,
    deleteClick(() => remove(selected)),
  );
  return html`<div
    part="details"
    class="details panel"
    role="group"
    aria-label=${heading}
    @focusin=${context.holdState}
  >
    <div part="heading column-heading" class="header">
      <strong part="title column-title">${heading}</strong>${tools}${body ? deleteButton : nothing}
    </div>
    <div class="scrolling">${warnings}${body}</div>
  </div>`;
}

function tool(
  part: string,
  label: string,
  path: string,
  press: (click: MouseEvent) => void,
  disabled = false,
): TemplateResult {
  return button({ part, label, icon: path, iconOnly: true, press, disabled });
}

/** A new `customize` renders every row again, so it changes only with the data, and not with a running game. */
function inspector({ machine, texts }: GraphContext, path: string, rowsOf: () => Rows): TemplateResult {
  const customize = guard([machine, texts, path], () => {
    const rows = rowsOf();
    return (pointer: string) => rows(pointer.slice(path.length));
  });
  return html`<gz-inspector exportparts=${inspectorParts} .path=${path} .customize=${customize}></gz-inspector>`;
}

function transitionPage(context: GraphContext, transition: Transition): Page {
  const { host, texts, machine, edit, edits } = context;
  const path = edits.transitionPath(transition.index);
  const mover = (side: -1 | 1, label: string, arrow: string): TemplateResult => {
    const rival = machine.rivalOf(transition, side);
    const move = (): void => edit(label, () => host.store.move(path, edits.transitionPath(rival!.index)));
    return tool('reorder', label, arrow, move, !rival);
  };
  const { from } = machine.data.transitions![transition.index] ?? {};
  const another = [...machine.states.keys()].find((name) => name !== from && name !== transition.to);
  const addSource = (): void => edit(texts.addSource, () => host.store.set(`${path}/from`, [from, another]));
  const canAddSource = typeof from === 'string' && from !== ANY_STATE && another !== undefined;
  return {
    heading: texts.transition,
    tools: [mover(-1, texts.earlier, earlierIcon), mover(1, texts.later, laterIcon)],
    body: html`${renderChecks(context, transition)}
    ${inspector(context, path, () => transitionRows(context, transition))}
    ${canAddSource ? html`<div class="note">${button({ part: 'add-source', label: texts.addSource, icon: addIcon, look: 'filled', press: addSource })}</div>` : nothing}`,
  };
}

function renderChecks(context: GraphContext, transition: Transition): TemplateResult | typeof nothing {
  const { texts, live } = context;
  if (!live.isLive) return nothing;
  const items = checksOf(transition, context).map(
    ({ words, holds, actual }) =>
      html`<li part="check ${holds ? '' : 'check-failing'}" class=${holds ? 'holds' : 'fails'}>
        <span class="mark" role="img" aria-label=${holds ? texts.holds : texts.fails}
          >${icon(holds ? checkIcon : closeIcon)}</span
        >
        <bdi class="clipped">${words}</bdi><bdi class="actual muted clipped">${actual}</bdi>
      </li>`,
  );
  return html`<ul class="checks" aria-label=${texts.now}>
    ${items}
  </ul>`;
}

function parameterPage(context: GraphContext, name: string, rename: (name: string) => void): Page {
  const { texts, edits } = context;
  const rows: Rows = (key) => (key === '' ? { label: name } : undefined);
  return {
    heading: texts.parameter,
    tools: tool('rename-parameter', texts.rename, renameIcon, () => rename(name)),
    body: inspector(context, edits.parameterPath(name), () => rows),
  };
}

function statePage(context: GraphContext, name: string | undefined): Page {
  const { host, texts, machine, edit, edits } = context;
  const index = machine.states.get(name!)?.index;
  if (name === undefined || index === undefined) return { heading: texts.state };
  const change = (on: boolean): void => edit(texts.startState, () => edits.setStart(on ? name : undefined));
  return {
    heading: texts.state,
    body: html`${inspector(context, `${host.path}/states/${index}`, () => stateRows(context, name))}
      <label class="start-row muted">
        ${texts.startState}${toggle({ part: 'start-switch', label: texts.startState, on: machine.start === name, change })}
      </label>`,
  };
}
