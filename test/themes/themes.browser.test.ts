import { expect } from 'chai';
import { violationsIn } from '../contract/axe.js';
import { create, place, subjects } from '../contract/subjects.js';
import { isChromium } from '../support/browser.js';
import { afterTest, findAll, mount, part, until } from '../support/page.js';
import { colorAt, devTools } from '../support/user.js';

/** Links a theme for the rest of the test. */
async function useTheme(name) {
  if (name === 'default') return;
  const link = create('link', { rel: 'stylesheet', href: `/themes/${name}.css` });
  afterTest(() => link.remove());
  await new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror })));
  return link;
}

/** Every element with data and without, each in a column as wide as a phone. */
async function placeAll() {
  const elements = subjects.flatMap(({ tag, properties }) => [
    create(tag, properties),
    create(tag, { textContent: properties.textContent }),
  ]);
  await Promise.all(elements.map((element) => place(element, 'width: 320px; overflow: auto')));
  return elements;
}

/** What reaches past the element's column. A panel clips, so its controls are measured as well. */
function overflowOf(element) {
  const column = element.parentElement;
  const controls = findAll(element, '[part~=button], [part~=box], [part~=segments]');
  const cut = controls.filter((each) => each.getBoundingClientRect().right > column.getBoundingClientRect().right);
  const names = [...cut.map((each) => each.part.value), ...(column.scrollWidth > 320 ? ['itself'] : [])];
  return names.map((name) => `${element.localName}: ${name}`);
}

const styleOf = (element, name) => getComputedStyle(part(element, name));

for (const theme of ['default', 'light', 'pixel', 'fantasy']) {
  it(`in the ${theme} theme, every element passes axe and fits a 320 px phone`, async () => {
    await useTheme(theme);
    // The larger targets of a touch screen need the DevTools protocol, so other browsers keep their mouse.
    if (isChromium) {
      await devTools('Emulation.setTouchEmulationEnabled', { enabled: true });
      afterTest(() => devTools('Emulation.setTouchEmulationEnabled', { enabled: false }));
      await until(() => matchMedia('(pointer: coarse)').matches);
    }
    const elements = await placeAll();
    expect(elements.flatMap(overflowOf)).to.eql([]);
    expect(await violationsIn(elements)).to.eql([]);
  });
}

const handleColors = { light: '124,69,217', pixel: '255,128,213', fantasy: '111,209,189' };

for (const [theme, handle] of Object.entries(handleColors)) {
  it(`${theme}.css restyles the elements on a page, and what pixi has drawn`, async () => {
    const canvas = await place(create('gz-vector-canvas', { value: { spawn: { x: 0, y: 0 } } }));
    const elements = await Promise.all(subjects.map(({ tag, properties }) => place(create(tag, properties))));
    // An element's ground is its outermost part with a colour. One that only provides or places others has none.
    const colorOf = (each) => getComputedStyle(each).backgroundColor;
    const grounds = elements.flatMap((element) => {
      const ground = findAll(element, '[part]').find((each) => colorOf(each) !== 'rgba(0, 0, 0, 0)');
      return ground ? [{ tag: element.localName, ground, before: colorOf(ground) }] : [];
    });
    expect(grounds.map(({ tag }) => tag)).to.include.members(['gz-inspector', 'gz-number-field', 'gz-shop-item']);
    await useTheme(theme);
    await Promise.allSettled(grounds.flatMap(({ ground }) => ground.getAnimations().map(({ finished }) => finished)));
    expect(grounds.filter(({ ground, before }) => colorOf(ground) === before).map(({ tag }) => tag)).to.eql([]);
    // A menu covers the page.
    for (const element of elements) element.remove();
    await until(
      async () => (await colorAt(canvas.toClient({ x: 0, y: 0 }))).join() === handle,
      `the handle is ${handle}`,
    );
  });
}

it("a page's own rules win over a theme that is linked after them", async () => {
  await mount('<style>:root { --gz-color-accent: #f00 } ::part(save) { box-shadow: none }</style>');
  await useTheme('pixel');
  const { backgroundColor, boxShadow } = styleOf(await place(create('gz-toolbar', { value: {} })), 'save');
  expect([backgroundColor, boxShadow]).to.eql(['rgb(255, 0, 0)', 'none']);
});

it("a card's text is dark on a light card and light on a dark one", async () => {
  await useTheme('light');
  const lightnessOn = async (color) => {
    const card = await place(create('gz-shop-item', { heading: 'Pouch' }), `--gz-color-card: ${color}`);
    return parseFloat(styleOf(card, 'heading').color.replace('oklch(', ''));
  };
  expect([await lightnessOn('#ffe08a'), await lightnessOn('#2857b8')]).to.eql([0.26, 0.97]);
});

describe('all.css', () => {
  /** The styles that themes set, for every part of some elements. */
  const lookOf = (elements) =>
    elements.flatMap((element) =>
      findAll(element, '[part]').map((piece) => {
        const style = getComputedStyle(piece);
        const names = ['color', 'background', 'border', 'borderRadius', 'boxShadow', 'font', 'textTransform', 'margin'];
        return `${element.localName} ${piece.part.value}: ${names.map((name) => style[name])}`;
      }),
    );

  /** `themes` go from the outermost ancestor to the element itself. */
  async function lookUnder(...themes) {
    const samples = [
      create('gz-toolbar', { value: {} }),
      create('gz-currency-counter', { value: 5 }),
      create('gz-shop-item', { heading: 'Pouch', badge: 'New', soldOut: true }),
    ];
    for (const sample of samples) {
      const chain = [...themes.slice(1).map(() => create('div')), sample];
      themes.forEach((theme, at) => theme && (chain[at].dataset.gzTheme = theme));
      chain.reduce((parent, child) => parent.appendChild(child));
      document.body.append(chain[0]);
      afterTest(() => chain[0].remove());
      await sample.ready;
    }
    return lookOf(samples);
  }

  for (const theme of ['light', 'pixel', 'fantasy']) {
    it(`gives the look of ${theme}.css under the nearest data-gz-theme, and nowhere else`, async () => {
      const plain = await lookUnder();
      const link = await useTheme(theme);
      const themed = await lookUnder();
      expect(themed).not.to.eql(plain);
      link.remove();

      await useTheme('all');
      const other = theme === 'pixel' ? 'fantasy' : 'pixel';
      expect(await lookUnder(theme, null), 'on an ancestor').to.eql(themed);
      expect(await lookUnder(theme), 'on the element').to.eql(themed);
      expect(await lookUnder(theme, other, theme, null), 'inside another theme').to.eql(themed);
      expect(await lookUnder(other, other, theme), 'on the element, inside another').to.eql(themed);
      expect(await lookUnder(), 'outside').to.eql(plain);
      expect(await lookUnder(theme, 'default'), 'back to the default').to.eql(plain);
    });
  }
});
