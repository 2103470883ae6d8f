// Puts the page's one template in each section, at the size of a desktop and of a phone.
import { Cooldown, Inventory } from 'gizmokit';
import { items } from '../items.js';

const markup = document.querySelector('template').innerHTML;

function addScreen(section, device) {
  const screen = Object.assign(document.createElement('div'), { className: `screen ${device}` });
  section.appendChild(screen).innerHTML = markup;
  const find = (selector) => screen.querySelector(selector);
  const [hud, anchor, toasts, enemy] = ['gz-hud', 'gz-anchor', 'gz-toasts', '.enemy'].map(find);
  const { inputMap } = find('gz-input');
  const jump = (find('[action=jump]').cooldown = new Cooldown({ duration: 3, charges: 2 }));
  const belt = (find('gz-inventory').inventory = new Inventory({ size: 5, items }));
  const pickUp = (item) => toasts.show(items[item].name, { icon: items[item].icon, key: item });

  find('gz-skin').src = section.dataset.skin ?? '';
  for (const item of ['spanner', 'potion', 'potion', 'sneaker']) belt.add(item);
  toasts.show('Press Hit', { icon: items.spanner.icon, duration: 300 });
  // With no `view`, a point is in the HUD's own pixels.
  new ResizeObserver(() => {
    anchor.point = { x: enemy.offsetLeft + enemy.offsetWidth / 2, y: enemy.offsetTop + 20 };
  }).observe(hud);

  return (seconds) => {
    inputMap.advance(seconds);
    jump.advance(seconds);
    if (inputMap.pressed('jump')) jump.use();
    if (!inputMap.pressed('attack')) return;
    const bar = anchor.firstChild;
    const isLast = bar.value <= 25;
    bar.value = isLast ? 100 : bar.value - 25;
    hud.float(25, anchor.point, { kind: isLast ? 'critical' : 'damage' });
    if (isLast && belt.add('potion') === 0) pickUp('potion');
  };
}

const steps = [...document.querySelectorAll('section')].flatMap((section) =>
  ['desktop', 'phone'].map((device) => addScreen(section, device)),
);

let before;
requestAnimationFrame(function frame(now) {
  for (const step of steps) step((now - (before ?? now)) / 1000);
  before = now;
  requestAnimationFrame(frame);
});
