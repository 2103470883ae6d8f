import { getNextFocus } from '@bbc/tv-lrud-spatial';
import { expect } from 'chai';
import '../../components/elements/menu.js';

const COLUMNS = 25;
/** Forty of these go twenty cells right and twenty down. Ours measures all the buttons only for the first. */
const keyOf = (frame) => (frame % 2 ? 'ArrowDown' : 'ArrowRight');

/** The same native buttons for both, since the peer does not see into shadow roots. */
function grid(parent, size) {
  const box = parent.appendChild(document.createElement('div'));
  box.style.cssText = `display: grid; grid-template-columns: repeat(${COLUMNS}, 24px); gap: 2px; height: 400px; overflow: auto`;
  box.innerHTML = '<button style="height: 24px"></button>'.repeat(size);
  return box.children;
}

const scenario = (buttons) => ({
  frame(frame) {
    const key = keyOf(frame);
    for (const type of ['keydown', 'keyup'])
      document.activeElement.dispatchEvent(
        new KeyboardEvent(type, { key, code: key, bubbles: true, cancelable: true }),
      );
  },
  check: () => expect([...buttons].indexOf(document.activeElement)).to.equal(20 * COLUMNS + 20),
});

export default [
  {
    name: 'a move among the controls of a menu',
    size: 1000,
    peerName: '@bbc/tv-lrud-spatial',
    limit: 1,
    async ours(size) {
      const menu = document.body.appendChild(document.createElement('gz-menu'));
      const buttons = grid(menu, size);
      menu.show();
      await menu.ready;
      await Promise.all(menu.shadowRoot.getAnimations().map(({ finished }) => finished));
      return scenario(buttons);
    },
    peer(size) {
      const buttons = grid(document.body, size);
      addEventListener('keydown', ({ target, key }) => getNextFocus(target, key).focus());
      buttons[0].focus();
      return scenario(buttons);
    },
  },
];
