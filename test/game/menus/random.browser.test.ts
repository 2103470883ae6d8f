import { expect } from 'chai';
import { layoutAncestry } from '../../../components/core/dom.js';
import { InputMap } from '../../../components/index.js';
import { PAD_BUTTON_NAMES } from '../../support/gamepad.js';
import { findAll, focused, mount, settled, until } from '../../support/page.js';
import { seededRandom } from '../../support/random.js';
import { runSettings } from '../../support/user.js';
import { focusedId, tap } from './player.js';

const settings = await runSettings();
const seeds = (count) =>
  Array.from({ length: Number(settings.RUNS ?? count) }, (_, run) => Number(settings.SEED ?? 1) + run);
const DIRECTIONS = ['up', 'down', 'left', 'right'];

function dice(seed) {
  const random = seededRandom(seed);
  const between = (least, most) => least + Math.floor(random() * (most - least + 1));
  return { between, pick: (list) => list[between(0, list.length - 1)], chance: (share) => random() < share };
}

const element = (tag, style, properties) => Object.assign(document.createElement(tag), { style, ...properties });

/** Fills a menu at random, and returns its enabled controls. */
function fill(menu, { between, pick, chance }, extra = () => ({})) {
  const enabled = [];
  const control = () => {
    const tag = pick(['gz-button', 'gz-button', 'button', 'button', 'gz-slider', 'gz-toggle', 'gz-stepper', 'input']);
    const style = `flex: none; width: ${between(60, 170)}px; margin: ${between(0, 14)}px; align-self: ${pick(['start', 'center', 'end'])}`;
    const made = element(tag, style, { id: `${menu.id}-${enabled.length}`, ...(tag === 'gz-button' && extra()) });
    made.innerHTML = tag === 'gz-stepper' ? '<option>1</option><option>2</option>' : 'A';
    if (chance(0.2) && enabled.length > 0)
      return Object.assign(
        made,
        { id: 'off' },
        pick([{ disabled: true }, { hidden: true }, { inert: true }, { style: 'visibility: hidden' }]),
      );
    enabled.push(made);
    return made;
  };
  const group = (depth) => {
    const layout = pick([
      `display: grid; grid-template-columns: repeat(${between(2, 4)}, auto)`,
      `display: flex; flex-wrap: wrap; width: ${between(200, 500)}px`,
      'display: flex',
      'display: flex; flex-direction: column',
      `display: flex; flex-direction: column; height: ${between(90, 160)}px; overflow: auto`,
      `display: flex; width: ${between(220, 300)}px; overflow: auto`,
    ]);
    const box = element('div', `flex: none; ${layout}`);
    const children = Array.from({ length: between(2, 4) }, () =>
      depth > 0 && chance(0.45) ? group(depth - 1) : control(),
    );
    if (chance(0.35)) {
      // Some stay in the light tree, and are slotted in among the others.
      box.append(...children.splice(0, between(0, 2)));
      box.attachShadow({ mode: 'open' }).append(...children.toSpliced(between(0, 1), 0, element('slot', '')));
    } else box.append(...children);
    return box;
  };
  menu.append(group(2));
  return enabled;
}

/** Whether some of the focused control shows through every box around it. */
function isInSight() {
  const box = focused().getBoundingClientRect();
  const scrollers = layoutAncestry(focused()).filter((at) => getComputedStyle(at).overflow === 'auto');
  return scrollers
    .map((at) => at.getBoundingClientRect())
    .every(
      ({ left, top, right, bottom }) => box.right > left && box.left < right && box.bottom > top && box.top < bottom,
    );
}

describe('random layouts', () => {
  for (const seed of seeds(15)) {
    it(`let the four directions reach every enabled control, and never lose the focus: seed ${seed}`, async () => {
      const roll = dice(seed);
      const menu = await mount('<gz-menu id="menu"></gz-menu>');
      const inputMap = (menu.inputMap = new InputMap({ actions: {} }));
      const enabled = fill(menu, roll);
      await Promise.all(enabled.map((control) => control.ready));
      menu.show();
      await menu.ready;

      const byId = new Map(enabled.map((control) => [control.id, control]));
      const reached = new Set([focusedId()]);
      for (const id of reached) {
        expect([...byId.keys()]).to.contain(id);
        for (const direction of DIRECTIONS) {
          byId.get(id).focus();
          // A press may first scroll what lies beyond the control.
          for (let presses = 0; presses < 3 && focusedId() === id; presses++) tap(inputMap, direction);
          if (focusedId() !== id) expect(isInSight(), `${direction} from ${id} shows its target`).to.equal(true);
          reached.add(focusedId());
        }
      }
      expect([...reached]).to.have.members([...byId.keys()]);

      for (let losses = 0; losses < 4 && byId.size > 1; losses++) {
        const lost = byId.get(focusedId());
        byId.delete(lost.id);
        if (roll.chance(0.5)) lost.remove();
        else lost[roll.pick(['disabled', 'hidden'])] = true;
        await until(() => byId.has(focusedId()), `the focus leaves ${lost.id} for another control`);
      }
    });
  }
});

describe('a monkey on a gamepad', () => {
  for (const seed of seeds(3)) {
    it(`is never trapped, and no press of its menus reaches the game: seed ${seed}`, async () => {
      const roll = dice(seed);
      const ids = ['pause', 'a', 'b', 'c'];
      const page = await mount(
        `<div>${ids.map((id) => `<gz-menu id="${id}"><gz-tabs><p data-tab="1"></p><gz-toggle data-tab="2"></gz-toggle></gz-tabs></gz-menu>`).join('')}</div>`,
      );
      const played = PAD_BUTTON_NAMES.filter((name) => name !== 'start');
      const actions = Object.fromEntries(PAD_BUTTON_NAMES.map((name) => [name, { bindings: [`pad:${name}`] }]));
      const inputMap = new InputMap({ actions });
      const menus = [...page.children];
      for (const menu of menus) {
        Object.assign(menu, { inputMap, action: menu.id === 'pause' ? 'start' : '' });
        const extra = () => ({ opens: roll.chance(0.8) ? roll.pick(ids) : '', closes: roll.chance(0.2) });
        fill(menu, roll, extra);
        menu.prepend(
          element('gz-button', '', { textContent: 'Next', opens: ids[(menus.indexOf(menu) + 1) % ids.length] }),
        );
      }
      await settled(page);
      await Promise.all(findAll(page, '*').map((each) => each.ready));

      const open = () => menus.filter((menu) => menu.open);
      let deepest = 0;
      for (let step = 0; step < 300; step++) {
        const wasOpen = open().length > 0;
        const button = wasOpen
          ? roll.pick([...PAD_BUTTON_NAMES, ...DIRECTIONS, 'south', 'south', 'south'])
          : roll.pick(['start', 'south']);
        inputMap.set(`pad:${button}`, 1);
        await Promise.all(menus.map((menu) => menu.updateComplete));
        inputMap.advance(0.016);
        const heard = played.filter((name) => inputMap.held(name) || inputMap.pressed(name));
        expect(heard, `step ${step}`).to.eql(wasOpen || button === 'start' ? [] : [button]);
        inputMap.set(`pad:${button}`, 0);
        expect(inputMap.blocked).to.equal(open().length > 0);
        deepest = Math.max(deepest, open().length);
        const top = open().filter((menu) => !menu.matches(':state(covered)'));
        expect(top.map((menu) => layoutAncestry(focused()).includes(menu))).to.eql(inputMap.blocked ? [true] : []);

        if (step % 50 < 49) continue;
        for (let left = open().length; left > 0; left--) tap(inputMap, 'east');
        expect([open(), inputMap.blocked]).to.eql([[], false]);
      }
      expect(deepest).to.be.at.least(2);
    });
  }
});
