import { css, html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { redoIcon, undoIcon } from '../../core/controls/icons.js';
import { button } from '../../core/controls/widgets.js';
import { EditorElement } from './editor-element.js';
import { editorStyles } from './editor-element.styles.js';
import { IssueList, issueListStyles } from './issue-list.js';
import type { Membership } from './files/membership.js';
import { strings } from './strings.js';
import { toolbarStyles } from './toolbar.styles.js';

/**
 * The name of a document's file, its unsaved mark, undo and redo, its issues, and open and save.
 *
 * @element gz-toolbar
 * @slot - Your own controls, after undo and redo.
 * @csspart base - The bar.
 * @csspart name - The file's name.
 * @csspart unsaved - The unsaved mark.
 * @csspart saving - The mark of a save that is running.
 * @csspart downloaded - The mark of a document whose last save was a download.
 * @csspart undo - The undo button.
 * @csspart redo - The redo button.
 * @csspart issues - The button that counts the issues, and lists them.
 * @csspart open - The button that opens a file.
 * @csspart save - The save button.
 * @csspart icon - Every icon.
 * @csspart popup - The list of issues.
 * @csspart issue - One issue in that list.
 * @cssstate unsaved - The document has unsaved changes.
 * @cssstate saving - A save is running.
 */
export class GzToolbar extends EditorElement {
  static override styles: CSSResultGroup = [
    editorStyles,
    toolbarStyles,
    issueListStyles,
    css`
      :host {
        flex: none;
      }
      .bar {
        container-type: inline-size;
        contain-intrinsic-inline-size: 256px;
        display: flex;
        flex: 1;
        align-items: center;
        gap: 4px;
        padding: 8px 12px;
      }
      .name {
        margin-inline-end: 6px;
        font-weight: 600;
      }
      @container (width < 400px) {
        .wide {
          position: absolute;
          clip-path: inset(50%);
        }
        .name {
          margin: 0;
        }
      }
    `,
  ];

  readonly #issueList = new IssueList(this, (store, { path }) => store.select([path]));

  protected override get membership(): Membership {
    return { ...super.membership, isToolbar: true };
  }

  protected override render(): TemplateResult {
    const texts = strings(this.language);
    const { store } = this;
    const { state, saves } = this.documentSession;
    const { dirty, shownIssues: issues } = store;
    const name = this.loading ? texts.loading : (state.name ?? texts.untitled);
    const history = { iconOnly: true };
    const status = saves.isRunning ? 'saving' : dirty ? 'unsaved' : saves.wasDownloaded ? 'downloaded' : undefined;
    this.setState('unsaved', dirty);
    this.setState('saving', saves.isRunning);
    return html`<div part="base" class="base" tabindex="-1">
      <div class="bar" role="group" aria-label=${texts.toolbar}>
        <span part="name" class="name clipped" dir="auto" title=${name}>${name}</span>
        ${button({ ...history, label: texts.undo, icon: undoIcon, part: 'undo', disabled: !store.canUndo, press: () => store.undo() })}
        ${button({ ...history, label: texts.redo, icon: redoIcon, part: 'redo', disabled: !store.canRedo, press: () => store.redo() })}
        <slot></slot>
        <span role="status"
          >${status ? html`<span part=${status} class="status ${status} muted" title=${texts[status]}><span class="wide">${texts[status]}</span></span>` : nothing}</span
        >
        <span class="gap"></span>
        ${this.#issueList.render([{ store, issues }], this.language)}
        ${button({ label: texts.open, part: 'open', press: () => void this.open() })}
        ${button({ label: texts.save, part: 'save', look: 'primary', disabled: store.value === undefined, press: () => void this.save() })}
      </div>
      ${this.renderError()}
    </div>`;
  }
}
