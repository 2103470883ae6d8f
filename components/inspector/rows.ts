// Turns a place and all below it into rows.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { isArray, isObject, type Issue } from '../foundation/model/json.js';
import { renderControl } from './controls.js';
import { itemTools, lengthOf, renderAdd } from './list-tools.js';
import { itemTitle } from './model/item-title.js';
import { childPlace, keysOf, type Place } from './model/place.js';
import { kindOf } from './model/row-kind.js';
import { isSmall, type RowState } from './model/row-state.js';
import type { Row, RowContext } from './row-context.js';
import { renderClear, renderHeading, renderIssues, renderLine, type ItemTools, type Piece } from './row-parts.js';

/** The group of rare settings, which starts folded. */
const ADVANCED = 'Advanced';

function rowOf(place: Place, state: RowState, context: RowContext): Row {
  const options = context.customize?.(place.path, place.value) ?? {};
  return { ...place, label: options.label ?? place.label, kind: kindOf(place), options, state };
}

/** The root's properties need no heading. */
export function renderRoot(place: Place, state: RowState, context: RowContext): unknown {
  const row = rowOf(place, state, context);
  if (row.kind === 'object') return renderProperties(row, context);
  state.open ??= true;
  return renderRow({ ...row, kind: row.kind === 'hidden' ? 'json' : row.kind }, context);
}

/** Skips a branch that has not changed. What `customize` answers may depend on anything, so with it nothing is skipped. */
function guarded(place: Place, extra: unknown, context: RowContext, render: () => unknown): unknown {
  const { path, label, declared, value, stored, readOnly, parent } = place;
  return guard(
    [context.customize ? {} : context, path, label, declared, value, stored, readOnly, parent?.node, extra],
    render,
  );
}

function renderRow(row: Row, context: RowContext, tools?: ItemTools): Piece {
  if (row.kind === 'hidden') return nothing;
  const hasFields = row.kind === 'variant' && row.value !== null && row.value !== undefined;
  if (row.kind === 'object' || row.kind === 'list' || (hasFields && typeof row.key === 'number')) {
    return renderBranch(row, context, tools);
  }
  if (row.kind !== 'variant') return renderLine(row, context, context.issues.within(row.path), tools);
  return html`${renderLine(row, context, context.issues.at(row.path), tools)}
  ${hasFields ? html`<div part="fields" class="fields nested" role="group" aria-label=${row.label}>${renderVariantFields(row, context)}</div>` : nothing}`;
}

/** An object or a list under a heading that folds it. As a list's item, it is a card. */
function renderBranch(row: Row, context: RowContext, tools?: ItemTools): TemplateResult {
  const { state, options, kind } = row;
  const isCard = typeof row.key === 'number';
  state.open ??= options.folded === undefined ? isSmall(isCard ? row.parent?.value : row.value) : !options.folded;
  const named = isCard ? itemTitle(row) : { title: row.label };
  const switchRow =
    options.switchKey && rowOf(childPlace(row, options.switchKey), state.property(options.switchKey), context);
  const title = options.title ?? named.title;
  const heading = renderHeading(
    {
      state,
      title,
      summary: options.summary ?? (kind === 'list' ? context.texts.itemCount(lengthOf(row)) : named.summary),
      tooltip: row.declared.text('description'),
      issues: context.issues.within(row.path),
      before: tools?.grip,
      after: [
        tools?.actions ?? renderClear(row, context),
        kind === 'list' ? renderAdd(row, context) : nothing,
        switchRow && switchRow.kind === 'boolean'
          ? renderControl({ ...switchRow, label: `${title} ${switchRow.label}` }, context)
          : nothing,
      ],
    },
    context,
  );
  const isOff = switchRow && switchRow.value === false;
  return html`<div
    part=${isCard ? 'card' : 'section'}
    class="branch ${isCard ? 'card' : 'section'} ${isOff ? 'off' : ''}"
    role="group"
    aria-label=${title}
  >
    ${heading}
    ${state.open ? html`<div part="fields" class="fields ${kind}">${renderInside(row, context)}</div>` : nothing}
  </div>`;
}

function renderInside(row: Row, context: RowContext): unknown {
  if (row.kind === 'object') return renderProperties(row, context);
  if (row.kind === 'list') return renderItems(row, context);
  const typeRow = { ...row, key: '', label: context.texts.type };
  return html`${renderLine(typeRow, context, context.issues.at(row.path))}${renderVariantFields(row, context)}`;
}

/** The chosen type's fields, or the raw data of a type that the schema does not know. */
function renderVariantFields(row: Row, context: RowContext): unknown {
  if (isObject(row.value) && row.declared.polymorphic?.variantOf(row.value)) return renderProperties(row, context);
  return renderLine({ ...row, kind: 'json', key: '', label: context.texts.data }, context, []);
}

function renderItems(list: Row, context: RowContext): TemplateResult {
  const states = list.state.items(isArray(list.value) ? list.value : []);
  const renderItem = (state: RowState, index: number): unknown => {
    const place = childPlace(list, index);
    return guarded(place, states.length, context, () => {
      const item = rowOf(place, state, context);
      return html`<div part="item" class="item" ?hidden=${item.options.hidden}>
        ${renderRow(item, context, itemTools(list, item, context))}
      </div>`;
    });
  };
  return html`${renderIssues(list.path, context.issues.at(list.path))}
    <div class="items">${repeat(states, (state) => state, renderItem)}</div>`;
}

function renderProperties(parent: Row, context: RowContext): TemplateResult {
  const tagKey = parent.kind === 'variant' ? parent.declared.polymorphic?.tagKey : undefined;
  const groups = new Map<string, Row[]>([['', []]]);
  /** The object's own issues, and those of properties that have no row. */
  const unplaced: Issue[] = parent.kind === 'variant' ? [] : [...context.issues.at(parent.path)];
  for (const key of keysOf(parent)) {
    const row = rowOf(childPlace(parent, key), parent.state.property(key), context);
    if (row.options.hidden || (key === parent.options.switchKey && row.kind === 'boolean')) continue;
    if (row.kind === 'hidden' || key === tagKey) {
      unplaced.push(...context.issues.within(row.path));
      continue;
    }
    const name = row.declared.text('x-group') ?? '';
    groups
      .set(name, groups.get(name) ?? [])
      .get(name)
      ?.push(row);
  }
  const renderRows = (rows: readonly Row[]): unknown =>
    repeat(
      rows,
      (row) => row.key,
      (row) => guarded(row, undefined, context, () => renderRow(row, context)),
    );
  const renderGroup = ([name, rows]: [string, Row[]]): unknown => {
    if (name === '') return renderRows(rows);
    const state = parent.state.group(name);
    state.open ??= name !== ADVANCED;
    const issues = rows.flatMap((row) => context.issues.within(row.path));
    return html`<div part="group" class="group" role="group" aria-label=${name}>
      ${renderHeading({ state, title: name, issues }, context)}
      ${state.open ? html`<div part="fields" class="fields">${renderRows(rows)}</div>` : nothing}
    </div>`;
  };
  return html`${renderIssues(parent.path, unplaced)}${repeat(groups, ([name]) => name, renderGroup)}`;
}
