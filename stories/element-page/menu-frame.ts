/** A box that keeps an open menu from covering the whole page. */
export const inFrame = (markup: string): string => `<div style="contain: layout; height: 520px">${markup}</div>`;
