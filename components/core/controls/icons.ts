import { html, type TemplateResult } from 'lit';

/** Draws one of the paths below: strokes of one weight on a 16 px grid. */
export function icon(path: string): TemplateResult {
  return html`<svg part="icon" class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${path} /></svg>`;
}

export const addIcon = 'M8 3.5v9M3.5 8h9';
export const checkIcon = 'M3.5 8.5l3 3 6-7';
export const chevronIcon = 'M4.5 6.5 8 10l3.5-3.5';
export const closeIcon = 'M4.5 4.5l7 7m0-7-7 7';
export const deleteIcon = 'M3 4.5h10M6.5 4.5V3h3v1.5m2.5 0-.6 8.5H4.6L4 4.5';
export const duplicateIcon = 'M6 6h7v7H6zM10 4V3H3v7h1';
export const fileIcon = 'M4 2h5l3.5 3.5V14H4zM9 2v3.5h3.5';
export const gripIcon = 'M6 4h.1M10 4h.1M6 8h.1M10 8h.1M6 12h.1M10 12h.1';
export const redoIcon = 'M10 3l3 3-3 3m3-3H6.5a3.5 3.5 0 0 0 0 7H9';
export const searchIcon = 'M7 3a4 4 0 1 0 .01 0M10 10l3 3';
export const undoIcon = 'M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7';
export const warningIcon = 'M8 2.5 14 13H2zM8 6.8v2.4M8 11.1v.1';
