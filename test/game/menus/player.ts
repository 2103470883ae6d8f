import { expect } from 'chai';
import { layoutAncestry } from '../../../components/core/dom.js';
import { findAll, focused, mount, until } from '../../support/page.js';

/** The id of the focused control, which may be that of a host around what really has the focus. */
export const focusedId = () => layoutAncestry(focused()).find((at) => at.id)?.id;

export const expectFocus = (id) => expect(focusedId()).to.equal(id);

export const focusComesTo = (id) => until(() => focusedId() === id, `the focus comes to #${id}`);

/** Mounts markup, and gives its elements by their ids. */
export async function screen(markup) {
  const root = await mount(`<div>${markup}</div>`);
  return Object.fromEntries(findAll(root, '[id]').map((element) => [element.id, element]));
}

/** Presses a pad's button through an input map, which takes no frame. */
export function tap(inputMap, ...buttons) {
  for (const button of buttons) for (const value of [1, 0]) inputMap.set(`pad:${button}`, value);
}
