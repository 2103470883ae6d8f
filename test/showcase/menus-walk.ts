import { expect } from 'chai';

const find = (selector) => `document.querySelector('${selector}')`;
const TOP_MENU = `(${find('gz-menu[open]:not(:state(covered))')}?.id ?? 'none')`;
const slot = (inventory, index) => `#${inventory} >>>> [data-slot="${index}"]`;

/**
 * Goes through every screen of stories/showcase/menus/.
 * @param rebind Gives the bag a new control, and returns what opens the bag from then on.
 * @param look Is called on each screen, for screenshots.
 */
export async function walkMenus({ until, read }, player, rebind, look = async () => {}) {
  const inMenu = (id) => until(`${TOP_MENU} === '${id}'`);
  const inGame = () => until(`${TOP_MENU} === 'none' && !${find('gz-input')}.inputMap.blocked`);
  const itemsOf = (id) => read(`${find(`#${id}`)}.inventory.slots.slice(0, 2).map((stack) => stack?.item ?? '')`);
  async function answer(choice) {
    await player.act('talk');
    await until(find('gz-dialogue:state(choosing)'));
    await look();
    await player.choose(`gz-dialogue >>>> [part=button]:nth-of-type(${choice})`);
  }

  await inMenu('title');
  await look();
  await player.choose('#title [opens=options]');
  await inMenu('options');
  await player.increase('gz-settings >>>> gz-stepper');
  await until(`${find('gz-dialogue')}.speed === 0`);
  await look();
  await player.nextTab();
  const openBag = await rebind('gz-keybinds >>>> [aria-label=Bag]');
  await look();
  await player.back();
  await inMenu('title');
  await player.choose('#start');
  await inGame();
  await look();
  // On a pad, the button that pressed Start also talks.
  expect(await read(`${find('gz-dialogue')}.open`)).to.equal(false);

  await answer(2);
  await until(`${find('gz-dialogue')}.open && ${find('#pack')}.inventory.count('spanner')`);
  await player.goOn();
  await inGame();

  await answer(1);
  await inMenu('shop');
  await player.choose('[item=potion]');
  await player.choose('[item=sneaker]');
  await until(`${find('gz-currency-counter')}.value === 50`);
  await look();
  await player.back();
  await inGame();

  await openBag();
  await inMenu('bag');
  await player.carry(slot('pack', 0), slot('gear', 1));
  expect(await itemsOf('gear'), 'a spanner is not for feet').to.eql(['', '']);
  await player.putBack?.();
  await player.carry(slot('pack', 0), slot('gear', 0));
  await look();
  await player.use(slot('pack', 1));
  await until(`${find('gz-meter')}.value === 7`);
  expect([await itemsOf('pack'), await itemsOf('gear')]).to.eql([
    ['', ''],
    ['spanner', ''],
  ]);
  await player.back();
  await inGame();

  await player.act('pause');
  await inMenu('pause');
  await look();
  await player.choose('#pause [opens=title]');
  await inMenu('title');
}
