import { html, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { EditSession } from '../document/edit-session.js';
import { EditorElement } from '../document/editor-element.js';
import { editorStyles } from '../document/editor-element.styles.js';
import { blankOf } from '../document/model/defaults.js';
import { strings as documentStrings } from '../document/strings.js';
import { jsonEqual, type Issue } from '../foundation/model/json.js';
import { emptyState, type ButtonOptions } from '../foundation/widgets.js';
import { inspectorStyles } from './inspector.styles.js';
import { IssueIndex } from './model/issue-index.js';
import { rootPlace } from './model/place.js';
import { RowState } from './model/row-state.js';
import type { Customize, RowContext } from './row-context.js';
import { renderRoot } from './rows.js';
import { strings } from './strings.js';

const slidersIcon = 'M2.5 5h6m3 0h2M2.5 11h2m3 0h6M10 3.5a1.5 1.5 0 1 0 .01 0M6 9.5a1.5 1.5 0 1 0 .01 0';

/**
 * A row of controls for every value of a document, from its schema or else from its shape.
 *
 * @element gz-inspector
 * @csspart base
 * @csspart rows - The scrolling area.
 * @csspart row - A label with its control.
 * @csspart label - The label of a row, and the title of a heading.
 * @csspart control - The column beside a label.
 * @csspart issue - A message about a value.
 * @csspart section - An object or a list.
 * @csspart group - The rows of one `x-group`.
 * @csspart fields - What a section, a card, a group or a chosen type holds.
 * @csspart item - An item of a list.
 * @csspart card - An item that is an object or a list.
 * @csspart heading - The top line of a section, a card or a group.
 * @csspart fold - The button in a heading that folds it.
 * @csspart title
 * @csspart summary - The quiet text after a title.
 * @csspart button - Every button. By role, it is also `add`, `duplicate`, `delete`, `clear` or `set`.
 * @csspart grip - What an item is dragged by.
 * @csspart switch
 * @csspart segments - A few choices side by side. Each is a `segment`, and one is `segment-chosen`.
 * @csspart box - The frame of a field. The fields' other parts are forwarded too.
 * @csspart empty
 * @csspart error
 * @cssprop --gz-label-width - The width of the label column.
 */
export class GzInspector extends EditorElement {
  static override styles: CSSResultGroup = [editorStyles, inspectorStyles];

  /** @internal Adjusts rows for an editor that is built on the inspector. Call `requestUpdate` when its answers change. */
  @property({ attribute: false }) customize?: Customize;

  readonly #rootState = new RowState();
  readonly #fieldSessions = new WeakMap<EventTarget, EditSession>();
  #context?: RowContext;
  #announcement = '';

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { issues } = this.store;
    const context = this.#context;
    const texts = strings(this.language);
    const isCurrent =
      context?.texts === texts && context.customize === this.customize && jsonEqual(context.issues.all, issues);
    if (!isCurrent) this.#context = this.#createContext(issues);
  }

  protected override render(): TemplateResult {
    const context = this.#context as RowContext;
    const content =
      this.data === undefined
        ? this.#renderEmpty()
        : html`<div part="rows" class="scroller">
            <div class="fields top">
              ${renderRoot(rootPlace(this.store, this.path, context.texts.value), this.#rootState, context)}
            </div>
          </div>`;
    return html`<div part="base" class="base" tabindex="-1">
      ${this.renderError()}${content}
      <div class="unseen" role="status">${this.#announcement}</div>
    </div>`;
  }

  #renderEmpty(): TemplateResult {
    const texts = strings(this.language);
    const { loading, openFile } = documentStrings(this.language);
    if (this.loading) return emptyState({ icon: slidersIcon, heading: loading });
    const { store, path } = this;
    const blank = this.hasValidPath ? blankOf(store.schemas.at(store.value, path)) : null;
    const open: ButtonOptions = { label: openFile, press: () => void this.open() };
    const start: ButtonOptions = {
      label: blank === null ? texts.startEmpty : texts.startWithDefaults,
      press: () => this.start(blank ?? {}),
    };
    const empty = { icon: slidersIcon, heading: texts.emptyHeading };
    if (store.value !== undefined) return emptyState({ ...empty, hint: texts.nothingAt(path), actions: [start] });
    return blank === null
      ? emptyState({ ...empty, hint: texts.emptyHint, actions: [open, start] })
      : emptyState({ ...empty, hint: texts.emptyHintWithSchema, actions: [start, open] });
  }

  #renderAllRows(): void {
    this.#context = undefined;
    this.requestUpdate();
  }

  #createContext(issues: readonly Issue[]): RowContext {
    return {
      texts: strings(this.language),
      issues: new IssueIndex(issues),
      customize: this.customize,
      edit: (label, change) => {
        this.attempt('edit', label, () => this.edit(label, change));
        // A field whose edit came to nothing has to show the document's value again.
        this.requestUpdate();
      },
      fieldInput: (field, label, change) => {
        // A row that has gone no longer knows where its value is.
        if (!field.isConnected) return;
        const session = this.#fieldSessions.get(field) ?? this.beginEdit(label);
        this.#fieldSessions.set(field, session);
        this.attempt('edit', label, () => session.update(change));
      },
      fieldEnded: (event) => {
        event.stopPropagation();
        const field = event.currentTarget as EventTarget;
        const session = this.#fieldSessions.get(field);
        this.#fieldSessions.delete(field);
        if (!session?.open) this.#renderAllRows();
        session?.[event.type === 'change' ? 'commit' : 'cancel']();
      },
      setOpen: (state, open) => {
        state.open = open;
        this.#renderAllRows();
      },
      announce: (text) => {
        this.#announcement = text;
        this.requestUpdate();
      },
      afterRender: (work) => void this.updateComplete.then(work),
      refuse: (label, cause) => (cause ? this.showError(cause, label, 'edit') : this.clearError('edit')),
    };
  }
}
