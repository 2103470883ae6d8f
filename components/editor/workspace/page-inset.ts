/** How far the docks reach in from the top, right, bottom and left, in pixels. */
export type Insets = readonly [top: number, right: number, bottom: number, left: number];

/** Pads the page, so that its content lies between the docks. It uses a sheet of its own, and leaves the page's styles alone. */
export class PageInset {
  #sheet?: CSSStyleSheet;
  #padding?: string;

  set(insets: Insets | undefined): void {
    const padding = insets?.map((pixels) => `${pixels}px`).join(' ');
    if (padding === this.#padding) return;
    this.#padding = padding;
    const sheet = (this.#sheet ??= new CSSStyleSheet());
    const others = document.adoptedStyleSheets.filter((each) => each !== sheet);
    if (padding)
      sheet.replaceSync(
        `:root{box-sizing:border-box!important;padding:${padding}!important;scroll-padding:${padding}}`,
      );
    document.adoptedStyleSheets = padding ? [...others, sheet] : others;
  }
}
