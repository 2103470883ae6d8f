import { nothing, render } from 'lit';
import { DOCS_PREPARED, NAVIGATE_URL } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';

/** Without this, a story's game would play on, with its sound, behind whatever is opened next. */
export function endStoriesThatAreLeft(): void {
  const root = document.querySelector('#storybook-root')!;
  // Storybook only hides a story when a docs page opens.
  addons.getChannel().on(DOCS_PREPARED, () => root.replaceChildren());
  // It removes a story without telling Lit, whose `ref` callbacks stop the games.
  new MutationObserver((records) => {
    for (const story of records.flatMap(({ removedNodes }) => [...removedNodes]))
      if (story instanceof HTMLElement) render(nothing, story);
  }).observe(root, { childList: true });
}

/** A link to another story would load Storybook again, which forgets the theme. This follows it as the sidebar does. */
export function followStoryLinks(): void {
  addEventListener('click', (event) => {
    const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
    const isPlainClick = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey);
    if (!link?.search.startsWith('?path=') || !isPlainClick || parent === window) return;
    event.preventDefault();
    addons.getChannel().emit(NAVIGATE_URL, link.search);
  });
}
