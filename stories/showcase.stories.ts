import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { linkTo, tools } from './tools.js';

export default { title: 'Showcase', parameters: { layout: 'fullscreen' } };

const PAGE = 'stories/showcase/index.html';

const styles = html`<style>
  .showcase {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    height: 100dvh;
    background: var(--gz-color-stage, #14161c);
    color: var(--gz-color-text, #e6e8ef);
    font: 12px var(--gz-font, system-ui);
  }
  .showcase nav {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 16px;
    padding: 8px 12px;
  }
  .showcase a {
    color: var(--gz-color-accent, #8aa4ff);
  }
  .showcase a:not(:hover) {
    text-decoration: none;
  }
  .showcase a:last-child {
    margin-inline-start: auto;
  }
  .showcase iframe {
    width: 100%;
    height: 100%;
    border: 0;
  }
</style>`;

/** The page in the frame takes the theme that the toolbar has given to this one. */
function passThemeOn(frame?: Element | null) {
  const page = (frame as HTMLIFrameElement | undefined)?.contentWindow as typeof window | undefined;
  if (!page) return;
  const rules = document.adoptedStyleSheets.flatMap((sheet) => [...sheet.cssRules]);
  const theme = new page.CSSStyleSheet();
  theme.replaceSync(rules.map((rule) => rule.cssText).join(''));
  page.document.adoptedStyleSheets = [theme];
}

export const Showcase = {
  render: () =>
    html`${styles}
      <div class="showcase">
        <nav aria-label="Tools">
          <b>Play, then press E to edit with</b>
          ${tools.map((tool) => html`<a href=${linkTo(tool)} target="_top">${tool.name}</a>`)}
          <a href=${PAGE} target="_blank">Open as plain HTML</a>
        </nav>
        <iframe
          src=${PAGE}
          title="Spanner Street, a small brawler"
          ${ref((frame) => passThemeOn(frame))}
          @load=${(event: Event) => passThemeOn(event.target as Element)}
        ></iframe>
      </div>`,
};
