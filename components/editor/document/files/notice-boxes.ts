import { css, html, render, type CSSResult } from 'lit';
import { keepButtonKeys } from '../../../core/keys.js';
import { baseStyles } from '../../../core/styles/base.js';
import { controlStyles } from '../../../core/styles/controls.js';
import { tokens } from '../../../core/styles/tokens.js';
import { button } from '../../../core/controls/widgets.js';
import { fileStrings } from './file-strings.js';
import type { Choice, Notice } from './notices.js';

const noticeStyles = css`
  :host {
    display: block;
    flex: none;
    grid-column: 1 / -1;
    pointer-events: auto;
  }
  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
    padding: 6px 12px;
    border-inline-start: 3px solid var(--_warning);
    background: color-mix(in srgb, var(--_warning) 12%, var(--_surface));
  }
  .question {
    flex: 1 1 200px;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
`;

/** Draws a document's questions in one of its elements. Each brings its own styles, since `<gz-document>` has none to lend. */
export class NoticeBoxes {
  readonly #boxes = new Map<string, HTMLElement>();
  readonly #answer: (topic: string, choice: Choice) => void;

  constructor(answer: (topic: string, choice: Choice) => void) {
    this.#answer = answer;
  }

  /** A topic keeps its box, so that a new wording does not take a button from under the pointer. */
  render(notices: readonly (readonly [topic: string, notice: Notice])[], language: () => string): HTMLElement[] {
    return notices.map(([topic, { question, choices }]) => {
      const texts = fileStrings(language());
      const box = this.#boxes.get(topic) ?? createBox();
      this.#boxes.set(topic, box);
      const buttons = choices.map((choice, index) =>
        button({
          label: choice.label(texts),
          look: index === 0 ? 'primary' : 'filled',
          // The second click of a double click would answer the next question, unread.
          press: ({ detail }) => detail < 2 && this.#answer(topic, choice),
        }),
      );
      render(
        html`<div part="notice" class="notice" role="alert">
          <span class="question" dir="auto">${question(texts, language())}</span>${buttons}
        </div>`,
        box.shadowRoot!,
      );
      return box;
    });
  }
}

function createBox(): HTMLElement {
  const box = document.createElement('div');
  const root = box.attachShadow({ mode: 'open' });
  const styles = [baseStyles, tokens, controlStyles, noticeStyles].flat() as CSSResult[];
  root.adoptedStyleSheets = styles.map((each) => each.styleSheet as CSSStyleSheet);
  root.addEventListener('keydown', (event) => keepButtonKeys(event as KeyboardEvent));
  box.setAttribute('exportparts', 'notice, button, button-filled, button-primary');
  return box;
}
