import { css, html, nothing } from 'lit';
import { button } from '../../../core/controls/widgets.js';
import { isArray } from '../../../core/model/json.js';
import { wordsOf } from '../../../core/model/words.js';
import { withPeers } from '../model/inspected-value.js';
import type { Row, RowContext } from '../row-context.js';

export const actionStyles = css`
  .row-actions {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    margin-top: 2px;
  }
  .row-actions > .button {
    flex: 1 1 auto;
    max-width: 100%;
    overflow: hidden;
  }
  .top > .divided + .row-actions {
    margin-top: 4px;
  }
`;

/** The buttons of an object's `x-actions`. With several objects selected, a press fires an event for each. */
export function renderActions(row: Row, context: RowContext): unknown {
  const actions = row.node.get('x-actions');
  const names = isArray(actions) ? actions.filter((name) => typeof name === 'string') : [];
  if (names.length === 0) return nothing;
  const renderAction = (name: string): unknown => {
    const press = (): void => withPeers(row).forEach(({ path }) => context.fireAction(name, path));
    return button({ label: wordsOf(name), look: 'filled', part: 'action', press });
  };
  return html`<div class="row-actions">${names.map(renderAction)}</div>`;
}
