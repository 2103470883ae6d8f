import { html, nothing, type TemplateResult } from 'lit';

/**
 * Shows an `icon` or a `portrait` string: a place in a sheet, such as `items.json#potion`, or a picture's URL.
 * It fills its parent. The entry of an element that uses this imports `elements/sprite.js`.
 */
export function picture(src: string | undefined): TemplateResult | typeof nothing {
  return src ? html`<gz-sprite fill src=${src}></gz-sprite>` : nothing;
}
