import { css, html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { icon, warningIcon } from '../../core/controls/icons.js';
import { translationOf } from '../../core/language.js';
import type { Issue } from '../../core/model/json.js';
import { wordingOf } from '../../core/model/message.js';
import { Popup } from '../../core/overlay/popup.js';
import type { EditorDocument } from './model/editor-document.js';
import { labelOfPath } from './schema/labels.js';
import { strings } from './strings.js';

const MOST_ISSUES_LISTED = 100;

export const issueListStyles = css`
  .issues,
  .issue .icon {
    color: var(--_warning);
  }
  #issues {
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
`;

export interface DocumentIssues {
  readonly store: EditorDocument;
  readonly issues: readonly Issue[];
  /** The file's name, where the list has the issues of several files. */
  readonly name?: string;
}

/** A toolbar's button that counts issues, and the popup that lists them. */
export class IssueList {
  readonly #popup: Popup;
  readonly #choose: (store: EditorDocument, issue: Issue) => void;

  constructor(host: ReactiveElement, choose: (store: EditorDocument, issue: Issue) => void) {
    const anchor = (): HTMLElement => host.renderRoot.querySelector('.issues')!;
    this.#popup = new Popup(host, { anchor, placement: 'bottom-end' });
    this.#choose = choose;
  }

  render(documents: readonly DocumentIssues[], language: string): TemplateResult | typeof nothing {
    const texts = strings(language);
    const count = documents.reduce((sum, { issues }) => sum + issues.length, 0);
    if (count === 0) return nothing;
    const unlisted = count - MOST_ISSUES_LISTED;
    const listed = (this.#popup.isOpen ? documents : [])
      .flatMap((owner) => owner.issues.slice(0, MOST_ISSUES_LISTED).map((issue) => ({ owner, issue })))
      .slice(0, MOST_ISSUES_LISTED);
    const label = texts.issueCount(count);
    return html`<button
        type="button"
        part="button issues"
        class="button issues"
        popovertarget="issues"
        aria-label=${label}
      >
        ${icon(warningIcon)}<span class="wide">${label}</span>
      </button>
      <div
        id="issues"
        part="popup"
        class="popup"
        popover
        role="dialog"
        aria-label=${label}
        @beforetoggle=${this.#popup}
      >
        ${listed.map(({ owner, issue }) => this.#renderIssue(owner, issue, language))}
        ${unlisted > 0 ? html`<div class="issue"><span class="muted">${texts.moreIssues(unlisted)}</span></div>` : nothing}
      </div>`;
  }

  #renderIssue({ store, name }: DocumentIssues, issue: Issue, language: string): TemplateResult {
    const translation = translationOf(language);
    const label = labelOfPath(store.schemas.root, store.value, issue.path, translation);
    const place = [name, label].filter(Boolean).join(' › ') || strings(language).wholeDocument;
    const choose = (): void => {
      this.#choose(store, issue);
      this.#popup.close();
    };
    return html`<button type="button" part="issue" class="issue" title=${issue.path} @click=${choose}>
      ${icon(warningIcon)}<span dir="auto">${place}</span
      ><span class="muted" dir="auto">${translation.message(wordingOf(issue))}</span>
    </button>`;
  }
}
