import type { CSSResultGroup } from 'lit';
import type { EditorDocument } from '../document/model/editor-document.js';
import type { TypeOption } from '../fields/type-select.js';
import type { Json } from '../../core/model/json.js';
import type { Translation } from '../../core/model/translation.js';
import type { FieldState, FieldType } from './controls/field-type.js';
import type { LabelColumn } from './label-column.js';
import type { IssueIndex } from './model/issue-index.js';
import type { InspectedValue } from './model/inspected-value.js';
import type { ValueKind } from './model/value-kind.js';
import type { RowState } from './model/row-state.js';
import type { Run } from './model/run.js';
import type { Matches } from './model/search.js';
import type { Texts } from './strings.js';

/** How an editor that is built on the inspector adjusts one row. */
export interface RowOptions {
  /** Leaves the row out, with its issues. */
  readonly hidden?: boolean;
  readonly label?: string;
  /** Turns a text into a dropdown of these. */
  readonly options?: readonly (TypeOption | string)[];
  /** The heading of an object, a list or a card, and the quiet text after it. */
  readonly title?: string;
  readonly summary?: string;
  /** A boolean property that shows as a switch in the heading, and not as a row. */
  readonly switchKey?: string;
  /** Whether an object, a list or a card starts folded. */
  readonly folded?: boolean;
  /** Leaves out the dropdown that switches a value between plain types, such as a text and a list. */
  readonly keepsType?: boolean;
  /** What a list's add button appends. */
  readonly newItem?: Json;
  /** Makes the row's edit in place of a plain `set`, within the same undo step. */
  write?(store: EditorDocument, value: Json): void;
  /** The same for the button that takes the value away. */
  clear?(store: EditorDocument): void;
}

/** `path` counts from the document's root. `value` is the one on show, which may be a default. */
export type Customize = (path: string, value: Json | undefined) => RowOptions | undefined;

export interface Row extends InspectedValue {
  /** A `field` is one line. An `object` and a `list` hold further rows, and a `variant` has both a field and rows. */
  readonly kind: 'hidden' | 'field' | 'variant' | 'object' | 'list';
  readonly options: RowOptions;
  readonly state: RowState;
  readonly field?: InspectorField;
}

/** A value that fields are asked to accept. Users' fields are promised only `keyword`. */
export interface FieldCandidate extends Pick<FieldState, 'keyword'> {
  readonly kind: ValueKind;
  readonly inspected: InspectedValue;
}

/** A field's state, with the row and the inspector behind it. */
export interface RowFieldState extends FieldState {
  readonly row: Row;
  readonly context: RowContext;
}

/** A `FieldType` as the inspector sees it. Every `FieldType` is one: what this adds is optional, and not public. */
export interface InspectorField extends FieldType {
  accepts?(value: Json | undefined, path: string, candidate: FieldCandidate): boolean;
  render?(state: RowFieldState): unknown;
  /** What stands before the control to pick its value by pointer, such as a slider or a swatch. */
  picker?(row: Row, context: RowContext): unknown;
  /** How many numbers the control shows. Selected values share a control only if they have equally many. */
  countParts?(inspected: InspectedValue): number | undefined;
  /** A built-in field's rules, which join the inspector's own. */
  readonly styles?: CSSResultGroup;
}

/** The element around one row or group, with all that is below it. */
export interface EntryElement extends HTMLElement {
  readonly state: RowState;
  /** A group has none. */
  readonly row?: Row;
}

export type RowElement = EntryElement & { readonly row: Row };

/** The entry of the nearest row around an element. The space beside all rows means the root. */
export function entryAt(element: Element): RowElement | undefined {
  const entry = element.matches('.base, .scroller')
    ? element.querySelector('.entry')
    : element.closest('.entry:not(.grouping)');
  return (entry as RowElement | null) ?? undefined;
}

/** The element around the entries of one object, group or list. */
export interface RunElement extends HTMLElement {
  readonly run: Run<RowState>;
}

/** What rows ask of their inspector. A new object makes every row render again. */
export interface RowContext {
  readonly texts: Texts;
  readonly translation: Translation;
  readonly issues: IssueIndex;
  readonly customize?: Customize;
  /** The user's fields. */
  readonly fields: readonly InspectorField[];
  /** What the search has found, while there is one. */
  readonly matches?: Matches;
  readonly labelColumn: LabelColumn;
  /** The names that a row's `x-refers-to` offers. */
  namesFor(row: Row, refersTo: string): readonly string[];
  fireAction(name: string, path: string): void;
  isSelected(row: Row): boolean;
  /** Selects what the running edit has added. */
  selectAdded(paths: readonly string[]): void;
  /** One undo step. */
  edit(label: string, change: (store: EditorDocument) => void): void;
  /** Handles a field's `input`, which opens an undo step that lasts until its `change` or `gz-cancel`. */
  fieldInput(field: Element, label: string, change: (store: EditorDocument) => void): void;
  fieldEnded(field: Element, outcome: 'commit' | 'cancel'): void;
  /** Renders every row again, after a change to their states. */
  refresh(): void;
  /** Unfolds the way to a row, and scrolls to it. */
  reveal(path: string): void;
  announce(text: string): void;
  /** Runs after the next render. */
  afterRender(work: () => void): void;
  /** Shows why typed text was refused; with no cause, takes that away. */
  refuse(label: string, cause?: unknown): void;
}
