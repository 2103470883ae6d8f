import { css, html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { icon, redoIcon, undoIcon, warningIcon } from '../../core/controls/icons.js';
import type { Issue } from '../../core/model/json.js';
import { wordingOf } from '../../core/model/message.js';
import { Popup } from '../../core/overlay/popup.js';
import { button } from '../../core/controls/widgets.js';
import { EditorElement } from './editor-element.js';
import { editorStyles } from './editor-element.styles.js';
import { labelOfPath } from './schema/labels.js';
import type { Membership } from './files/membership.js';
import { strings } from './strings.js';

const MOST_ISSUES_LISTED = 100;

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
      .status {
        display: flex;
        flex: none;
        align-items: center;
        gap: 5px;
        margin-inline-start: auto;
        padding-inline: 4px;
      }
      .status::before {
        content: '';
        border: 4px solid;
        border-radius: 50%;
      }
      .downloaded::before,
      .saving::before {
        width: 10px;
        height: 10px;
        box-sizing: border-box;
        border-width: 1.5px;
      }
      .saving::before {
        border-block-start-color: transparent;
      }
      @media (prefers-reduced-motion: no-preference) {
        .saving::before {
          animation: turn 1s linear infinite;
        }
      }
      @keyframes turn {
        to {
          rotate: 1turn;
        }
      }
      .gap {
        flex: 1;
      }
      .issues,
      .issue .icon {
        color: var(--_warning);
      }
      :is([part~='undo'], [part~='redo']):dir(rtl) .icon {
        scale: -1 1;
      }
      .popup {
        width: min(360px, 100vw - 16px);
      }
      .issue {
        display: grid;
        grid-template-columns: 16px minmax(0, 1fr);
        gap: 0 6px;
        width: 100%;
        padding: 4px 8px;
        border-radius: var(--_radius);
        overflow-wrap: anywhere;
        text-align: start;
      }
      button.issue:hover {
        background: var(--_hover);
      }
      .issue > .muted {
        grid-column: 2;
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

  readonly #issueList = new Popup(this, {
    anchor: () => this.renderRoot.querySelector<HTMLElement>('.issues')!,
    placement: 'bottom-end',
  });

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
        ${issues.length > 0 ? this.#renderIssues(issues) : nothing}
        ${button({ label: texts.open, part: 'open', press: () => void this.open() })}
        ${button({ label: texts.save, part: 'save', look: 'primary', disabled: store.value === undefined, press: () => void this.save() })}
      </div>
      ${this.renderError()}
    </div>`;
  }

  #renderIssues(issues: readonly Issue[]): TemplateResult {
    const texts = strings(this.language);
    const unlisted = issues.length - MOST_ISSUES_LISTED;
    return html`<button
        type="button"
        part="button issues"
        class="button issues"
        popovertarget="issues"
        aria-label=${texts.issueCount(issues.length)}
      >
        ${icon(warningIcon)}<span class="wide">${texts.issueCount(issues.length)}</span>
      </button>
      <div
        id="issues"
        part="popup"
        class="popup"
        popover
        role="dialog"
        aria-label=${texts.issueCount(issues.length)}
        @beforetoggle=${this.#issueList}
      >
        ${this.#issueList.isOpen ? issues.slice(0, MOST_ISSUES_LISTED).map((issue) => this.#renderIssue(issue)) : nothing}
        ${unlisted > 0 ? html`<div class="issue"><span class="muted">${texts.moreIssues(unlisted)}</span></div>` : nothing}
      </div>`;
  }

  #renderIssue(issue: Issue): TemplateResult {
    const { path } = issue;
    const { store } = this;
    const place =
      labelOfPath(store.schemas.root, store.value, path, this.translation) || strings(this.language).wholeDocument;
    const select = (): void => {
      store.select([path]);
      this.#issueList.close();
    };
    return html`<button type="button" part="issue" class="issue" title=${path} @click=${select}>
      ${icon(warningIcon)}<span dir="auto">${place}</span
      ><span class="muted" dir="auto">${this.translation.message(wordingOf(issue))}</span>
    </button>`;
  }
}
