import { mount } from '../support/page.js';

export const create = (tag, properties = {}) => Object.assign(document.createElement(tag), properties);

/** Puts an element on the page, in a `div` with this style, and returns it once it is ready. */
export async function place(element, style = '') {
  (await mount(`<div style="${style}"></div>`)).append(element);
  await element.ready;
  return element;
}
