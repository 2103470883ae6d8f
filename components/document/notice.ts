import { css, html, render, type CSSResult } from 'lit';
import { baseStyles } from '../foundation/styles/base.js';
import { controlStyles } from '../foundation/styles/controls.js';
import { tokens } from '../foundation/styles/tokens.js';
import { keepButtonKeys } from '../foundation/keys.js';
import { button } from '../foundation/widgets.js';
import type { EditorElement } from './editor-element.js';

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
  }
`;

export interface Choice {
  readonly label: string;
  choose(): void;
}

/**
 * Puts a question above an editor, in the place of any other of its topic, until the user answers or the returned
 * function is called. It brings its own styles, since `<gz-document>` has none to lend.
 */
export function ask(host: EditorElement, topic: string, question: string, choices: readonly Choice[]): () => void {
  const notice = document.createElement('div');
  const root = notice.attachShadow({ mode: 'open' });
  const styles = [baseStyles, tokens, controlStyles, noticeStyles].flat() as CSSResult[];
  root.adoptedStyleSheets = styles.map((each) => each.styleSheet as CSSStyleSheet);
  root.addEventListener('keydown', (event) => keepButtonKeys(event as KeyboardEvent));
  notice.setAttribute('exportparts', 'notice, button, button-filled, button-primary');

  const withdraw = (): void => {
    if (host.notices.get(topic) === notice) host.notices.delete(topic);
    host.requestUpdate();
  };
  const buttons = choices.map(({ label, choose }, index) => {
    const press = (): void => {
      withdraw();
      choose();
    };
    return button({ label, look: index === 0 ? 'primary' : 'filled', press });
  });
  render(
    html`<div part="notice" class="notice" role="alert">
      <span class="question" dir="auto">${question}</span>${buttons}
    </div>`,
    root,
  );
  host.notices.set(topic, notice);
  host.requestUpdate();
  return withdraw;
}
