import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';

/** The page in the frame takes the theme that the toolbar has given to this one. */
function passThemeOn(frame?: Element | null) {
  const page = (frame as HTMLIFrameElement | undefined)?.contentWindow as typeof window | undefined;
  if (!page) return;
  const rules = document.adoptedStyleSheets.flatMap((sheet) => [...sheet.cssRules]);
  const theme = new page.CSSStyleSheet();
  theme.replaceSync(rules.map((rule) => rule.cssText).join(''));
  page.document.adoptedStyleSheets = [theme];
}

/** A whole page inside a story, from its URL or its markup. */
export const pageFrame = ({ title, src, srcdoc, themed = true }: PageFrame) =>
  html`<iframe
    src=${src ?? nothing}
    srcdoc=${srcdoc ?? nothing}
    title=${title}
    style="width: 100%; height: 100%; border: 0"
    ${ref((frame) => themed && passThemeOn(frame))}
    @load=${(event: Event) => themed && passThemeOn(event.target as Element)}
  ></iframe>`;

interface PageFrame {
  title: string;
  src?: string;
  srcdoc?: string;
  themed?: boolean;
}
