// How an element wears a skin. `<gz-skin>` sets inherited properties named `--_skin-<piece>…` for each piece that it has.
import { css, unsafeCSS, type CSSResult } from '@lit/reactive-element';
import type { Piece } from './model/pieces.js';

/** Rules that hold only inside a skin that has `piece`. A declaration needs `!important` to outrank a theme's `::part()`. */
export function whenSkinned(piece: Piece, rules: CSSResult): CSSResult {
  return css`
    @media (forced-colors: none) {
      @container style(--_skin-${unsafeCSS(piece)}: on) {
        ${rules}
      }
    }
  `;
}

/** Draws `piece` on the elements that `selector` matches, in place of their own and their theme's look. */
export function skinned(piece: Piece, selector: string): CSSResult {
  const read = (field: string): string => `var(--_skin-${piece}-${field})`;
  const isPicture = piece === 'cursor' || piece.startsWith('icon');
  const declarations = [
    'border-radius:0',
    'box-shadow:none',
    'image-rendering:var(--_skin-rendering)',
    ...(isPicture
      ? [`background:${read('image')} center/contain no-repeat`, 'mask:none']
      : ['background:none', `border-image:${read('patch')}`, `color:${read('text')}`]),
    // The content of these two lies inside the picture's border.
    ...(piece === 'panel' || piece === 'meter' ? ['border-style:solid', `border-width:${read('border')}`] : []),
    ...(piece === 'meter' ? ['padding:0', `min-height:${read('height')}`] : []),
  ];
  const children = isPicture ? `${selector}{&>*{visibility:hidden}}` : '';
  return whenSkinned(piece, unsafeCSS(`${selector}{${declarations.join('!important;')}!important}${children}`));
}
