// Turns a value and all below it into rows.
import { html, nothing, type TemplateResult } from 'lit';
import { schemaText } from '../document/schema/labels.js';
import { exactAt } from '../../core/model/snapshot/long-integers.js';
import { isArray, isObject, type Json } from '../../core/model/json.js';
import { childOf, childPointer, isWithin } from '../../core/model/pointer.js';
import { renderActions } from './controls/actions.js';
import { booleanField } from './controls/choices/boolean.js';
import { chooseField } from './controls/choose-field.js';
import { renderFormSelect } from './controls/choices/form-select.js';
import { jsonField } from './controls/texts/json.js';
import { mixedField } from './controls/mixed.js';
import { renderField } from './controls/render-field.js';
import { formerTag } from './controls/choices/variant.js';
import { itemTools, renderAddItem } from './lists/list-tools.js';
import { entryTools, renderAddEntry } from './lists/map-tools.js';
import { itemTitle } from './model/item-title.js';
import { namedRowOf, namedRowsOf } from './model/named-rows.js';
import { outlineOf, type Group, type Outline } from './model/outline.js';
import {
  inspectChild,
  hasMixedTypes,
  isEndless,
  isEntryOf,
  isMap,
  isMixed,
  lengthOf,
  type InspectedValue,
} from './model/inspected-value.js';
import { countValues, isSmall, type RowState } from './model/row-state.js';
import { ROW_HEIGHT, type RunSource } from './model/run.js';
import type { Row, RowContext } from './row-context.js';
import { renderHeading, renderIssues, renderLine, renderTools, type ItemTools } from './row-parts.js';
import { runEntries, type RunEntries } from './run-entries.js';

/** The group of rare settings, which starts folded. */
const ADVANCED = 'Advanced';

function rowOf(inspected: InspectedValue, state: RowState, context: RowContext): Row {
  const options = context.customize?.(inspected.path, inspected.value) ?? {};
  const { kind, field } = chooseField(inspected, context.fields);
  return { ...inspected, label: options.label ?? inspected.label, kind, field, options, state };
}

const asJson = (row: Row): Row => ({ ...row, kind: 'field', field: jsonField });
const hasFields = (row: Row): boolean => row.kind === 'variant' && row.value !== null && row.value !== undefined;
const isBranch = (row: Row): boolean =>
  row.kind === 'object' || row.kind === 'list' || (hasFields(row) && typeof row.key === 'number');

/** The root's properties need no heading. A map has one for its add button. */
export function renderRoot(inspected: InspectedValue, state: RowState, context: RowContext): TemplateResult {
  const row = rowOf(inspected, state, context);
  state.open ??= true;
  const content =
    row.kind === 'object' && !isMap(row.node)
      ? renderProperties(row, context, 'top')
      : html`<div class="fields top">${renderEntry(row.kind === 'hidden' ? asJson(row) : row, context)}</div>`;
  return html`<div class="entry" .row=${row} .state=${state}>${content}</div>`;
}

/** The rows of one object, group or list. */
function renderRun(
  { run }: RowState,
  source: RunSource<RowState> & RunEntries,
  classes: string,
  before?: unknown,
  after?: unknown,
): TemplateResult {
  const slots = run.slots(source, () => innerHeight);
  return html`<div
    part=${classes === 'top' ? nothing : 'fields'}
    class="fields run ${classes} ${run.isLong ? 'long' : ''}"
    .run=${run}
  >
    ${before}${runEntries(slots, source)}${after}
  </div>`;
}

/** @param isOpen Called only for an object or a list, since counting its values takes time. */
function guessHeight(
  parent: Row,
  key: string | number,
  { matches }: RowContext,
  isOpen: (value: Json) => boolean,
): number {
  const value = childOf(parent.value, String(key));
  const found = matches?.get(childPointer(parent.path, key))?.rowCount;
  return ROW_HEIGHT * (1 + (found ?? (typeof value === 'object' && isOpen(value) ? countValues(value) : 0)));
}

/** What all children of a row depend on. With `customize` every child renders again, since its answers may depend on anything. */
function inputsOf(parent: Row, context: RowContext): unknown[] {
  const { path, label, node, stored, readOnly, peers } = parent;
  return [context.customize || peers ? {} : context, path, label, node, stored, readOnly, lengthOf(parent)];
}

function renderChild(parent: Row, key: string | number, state: RowState, context: RowContext): TemplateResult {
  if (typeof key === 'number' && namedRowsOf(parent)) return renderNamedRow(parent, key, state, context);
  const row = rowOf(inspectChild(parent, key), state, context);
  const tools =
    typeof key === 'number'
      ? itemTools(parent, row, context)
      : isEntryOf(parent, key)
        ? entryTools(parent, row, context)
        : undefined;
  return renderEntry(row, context, tools, parent);
}

/** An item of a list with `x-rows` shows as the row of its value. The item's own entry stays around that. */
function renderNamedRow(list: Row, index: number, state: RowState, context: RowContext): TemplateResult {
  const { item, value } = namedRowOf(list, index) ?? {};
  if (!item) return html`<div class="entry" hidden .state=${state}></div>`;
  if (!value) return renderEntry(rowOf(item, state, context), context, undefined, list);
  const row = rowOf(value, state.property(value.key as string), context);
  const others = context.issues.within(item.path).filter(({ path }) => !isWithin(path, row.path));
  return html`<div class="entry" .row=${rowOf(item, state, context)} .state=${state}>
    ${renderEntry(row, context)}${renderIssues(item, others)}
  </div>`;
}

const isTag = (row: Row, parent?: Row): boolean =>
  parent?.kind === 'variant' && row.key === parent.declared.polymorphic?.tagKey;

function isLeftOut(row: Row, parent?: Row): boolean {
  return !!row.options.hidden || (row.key === parent?.options.switchKey && row.field === booleanField);
}

function takesFocus(parent: Row, key: string | number, state: RowState, context: RowContext): boolean {
  const row = rowOf(inspectChild(parent, key), state, context);
  const isInert = row.kind === 'hidden' || row.field === mixedField || (row.readOnly && !isBranch(row));
  return !isInert && !isLeftOut(row, parent) && !isTag(row, parent);
}

function renderEntry(row: Row, context: RowContext, tools?: ItemTools, parent?: Row): TemplateResult {
  const isRow = !isLeftOut(row, parent) && row.kind !== 'hidden' && !isTag(row, parent);
  const content = isRow
    ? renderRow(row, context, tools)
    : parent && !isLeftOut(row, parent)
      ? renderRowless(row, parent, context)
      : nothing;
  const isItem = typeof row.key === 'number';
  return html`<div
    part=${isItem ? 'item' : nothing}
    class="entry ${isRow && !isItem && isBranch(row) ? 'divided' : ''}"
    ?hidden=${content === nothing}
    .row=${row}
    .state=${row.state}
  >
    ${content}
  </div>`;
}

/** A property with no row still shows its issues, and a tag that is a type's former name offers the new one. */
function renderRowless(row: Row, parent: Row, context: RowContext): unknown {
  const union = isTag(row, parent) ? parent.declared.polymorphic : undefined;
  const variant = union?.variantOf(parent.value);
  const issues = context.issues.within(row.path);
  if (!variant || !row.stored || row.value === variant.tag || issues.length === 0) return renderIssues(parent, issues);
  return formerTag(row, parent, variant.tag, context);
}

function renderRow(row: Row, context: RowContext, tools?: ItemTools): TemplateResult {
  if (isBranch(row)) return renderBranch(row, context, tools);
  if (row.kind !== 'variant') return renderLine(row, context, context.issues.within(row.path), tools);
  return html`${renderLine(row, context, context.issues.at(row.path), tools)}
  ${hasFields(row) ? html`<div class="nested" role="group" aria-label=${row.label}>${renderVariantFields(row, context)}</div>` : nothing}`;
}

/** An object or a list under a heading that folds it. As a list's item, it is a card. */
function renderBranch(row: Row, context: RowContext, tools?: ItemTools): TemplateResult {
  const { state, options, kind } = row;
  const { texts, matches } = context;
  const isCard = typeof row.key === 'number';
  const isFound = matches?.has(row.path);
  const isNamedRows = namedRowsOf(row) !== undefined;
  const isLarge = (): boolean => !isNamedRows && !isSmall(isCard ? row.parent?.value : row.value);
  state.open ??= isFound || !(options.folded ?? (isEndless(row) || isLarge()));
  const named = isCard ? itemTitle(isMixed(row) ? { ...row, value: undefined } : row) : { title: row.label };
  const switchRow =
    options.switchKey && rowOf(inspectChild(row, options.switchKey), state.property(options.switchKey), context);
  const title = options.title ?? named.title;
  const renderAdd = isNamedRows
    ? undefined
    : kind === 'list'
      ? renderAddItem
      : isMap(row.node)
        ? renderAddEntry
        : undefined;
  const heading = renderHeading(
    {
      state,
      title,
      summary: options.summary ?? (kind === 'list' ? texts.itemCount(lengthOf(row)) : named.summary),
      tooltip: schemaText(row.declared.present, 'description', row.translation),
      issues: context.issues.within(row.path),
      isSelected: context.isSelected(row),
      tools,
      after: [
        renderTools(row, context, tools),
        renderFormSelect(row, context),
        renderAdd?.(row, context),
        switchRow && switchRow.field === booleanField
          ? renderField({ ...switchRow, label: `${title} ${switchRow.label}` }, context)
          : nothing,
      ],
    },
    context,
  );
  const isOff = switchRow && switchRow.value === false;
  const isBare = kind === 'list' && lengthOf(row) === 0;
  return html`<div
    part=${isCard ? 'card' : 'section'}
    class="branch ${isCard ? 'card' : 'section'} ${isOff ? 'off' : ''} ${isBare ? 'bare' : ''}"
    role="group"
    aria-label=${title}
  >
    ${heading} ${state.open ? renderInside(row, context) : nothing}
  </div>`;
}

function renderInside(row: Row, context: RowContext): unknown {
  if (row.kind === 'object') return renderProperties(row, context, 'object');
  if (row.kind === 'list') return renderItems(row, context);
  const typeRow = { ...row, key: '', label: context.texts.type };
  const typeLine = renderLine(typeRow, context, context.issues.at(row.path), undefined, true);
  return html`<div part="fields" class="fields">${typeLine}${renderVariantFields(row, context)}</div>`;
}

/** The chosen type's fields, or the raw data of a type that the schema does not know. */
function renderVariantFields(row: Row, context: RowContext): unknown {
  if (row.peers?.some((peer) => !isObject(peer.value))) return nothing;
  const isKnown = isObject(row.value) && row.declared.polymorphic?.variantOf(row.value);
  if (isKnown || hasMixedTypes(row)) return renderProperties(row, context, 'variant');
  return renderLine({ ...asJson(row), key: '', label: context.texts.data }, context, [], undefined, true);
}

function renderItems(list: Row, context: RowContext): TemplateResult {
  const values = isArray(list.value) ? list.value : [];
  const all = list.state.items(values);
  const found = context.matches?.get(list.path)?.keys.filter((index) => (index as number) < all.length) as
    number[] | undefined;
  const states = found?.map((index) => all[index] as RowState) ?? all;
  const keyAt = (index: number): number => found?.[index] ?? index;
  let isOpen: boolean | undefined;
  const source: RunSource<RowState> & RunEntries = {
    states,
    inputs: inputsOf(list, context),
    valueAt: (index) => exactAt(values, keyAt(index)),
    render: ({ index, state }) => renderChild(list, keyAt(index), state, context),
    guessHeight: (index) => guessHeight(list, keyAt(index), context, () => (isOpen ??= isSmall(values))),
    takesFocus: (index) => takesFocus(list, keyAt(index), states[index] as RowState, context),
  };
  return renderRun(list.state, source, 'list', renderIssues(list, context.issues.at(list.path)));
}

function renderProperties(parent: Row, context: RowContext, classes: string): TemplateResult {
  const outline = outlineOf(parent, parent.state, context.matches?.get(parent.path)?.keys);
  const issues = parent.kind === 'variant' ? nothing : renderIssues(parent, context.issues.at(parent.path));
  return renderOutline(parent, parent.state, outline, context, classes, issues, renderActions(parent, context));
}

function renderOutline(
  parent: Row,
  holder: RowState,
  { entries, states }: Outline,
  context: RowContext,
  classes: string,
  before?: unknown,
  after?: unknown,
): TemplateResult {
  const at = (index: number): string | Group => entries[index] as string | Group;
  const source: RunSource<RowState> & RunEntries = {
    states,
    inputs: inputsOf(parent, context),
    valueAt(index) {
      const entry = at(index);
      return typeof entry === 'string' ? exactAt(parent.value, entry) : parent.value;
    },
    render({ index, state }) {
      const entry = at(index);
      return typeof entry === 'string'
        ? renderChild(parent, entry, state, context)
        : renderGroup(parent, entry, state, context);
    },
    guessHeight(index) {
      const entry = at(index);
      return typeof entry === 'string'
        ? guessHeight(parent, entry, context, isSmall)
        : ROW_HEIGHT * (1 + entry.entries.length);
    },
    takesFocus(index) {
      const entry = at(index);
      return typeof entry !== 'string' || takesFocus(parent, entry, states[index] as RowState, context);
    },
  };
  return renderRun(holder, source, classes, before, after);
}

function renderGroup(parent: Row, group: Group, state: RowState, context: RowContext): TemplateResult {
  const { name, entries, states } = group;
  state.open ??= name !== ADVANCED || !!context.matches?.has(parent.path);
  const isShown = (key: string, index: number): boolean => {
    const row = rowOf(inspectChild(parent, key), states[index] as RowState, context);
    return !isLeftOut(row, parent) && (row.kind !== 'hidden' || context.issues.within(row.path).length > 0);
  };
  const { translation } = context;
  // A user's schema has to say this word in English, to get a folded group.
  const title =
    name === ADVANCED
      ? translation.label(name)
      : schemaText(parent.node.child(entries[0]!).present, 'x-group', translation)!;
  const hasIssues = !state.open && context.issues.within(parent.path).length > 0;
  const issues = hasIssues ? entries.flatMap((key) => context.issues.within(childPointer(parent.path, key))) : [];
  return html`<div class="entry grouping" ?hidden=${!entries.some(isShown)} .state=${state}>
    <div part="group" class="group" role="group" aria-label=${title}>
      ${renderHeading({ state, title, issues }, context)}
      ${state.open ? renderOutline(parent, state, group, context, '') : nothing}
    </div>
  </div>`;
}
