import { DOCS_PREPARED, NAVIGATE_URL } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';

/** Storybook only hides a story when a docs page opens, so a game in it would play on, with its sound. */
export function endStoriesUnderDocs(): void {
  addons.getChannel().on(DOCS_PREPARED, () => document.querySelector('#storybook-root')?.replaceChildren());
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
