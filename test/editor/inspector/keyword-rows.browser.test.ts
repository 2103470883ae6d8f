import { expect } from 'chai';
import { html } from 'lit';
import { EditorDocument } from '../../../components/runtime.js';
import { control, find, findAll, mount, part, record, until } from '../../support/page.js';
import { keyboard, mouse, offset } from '../../support/user.js';
import { choose, inspect, labelled, textsOf } from './harness.js';

it('fires gz-action from the buttons of x-actions, and edits nothing', async () => {
  const schema = { 'x-actions': ['restart'], properties: { spawn: { 'x-actions': ['teleportHere'] } } };
  const inspector = await inspect({ spawn: { x: 1, y: 2 } }, schema);
  const events = record(document.body, 'gz-action', 'change');
  await mouse.click(control(inspector, 'Teleport Here'));
  await mouse.click(control(inspector, 'Restart'));
  expect(events.map(({ name, path }) => [name, path])).to.eql([
    ['teleportHere', '/spawn'],
    ['restart', ''],
  ]);
});

it('offers the current names of what x-refers-to points at', async () => {
  const schema = { properties: { exit: { type: 'string', 'x-refers-to': '/doors' } } };
  const inspector = await inspect({ exit: '', doors: [{ name: 'North' }] }, schema);
  const { store } = inspector;
  store.insert('/doors/-', { name: 'Cellar' });
  await inspector.ready;
  await choose(inspector, 'Exit', 'Cellar');
  expect(store.value.exit).to.equal('Cellar');
  store.set('/doors/0/name', 'Attic');
  store.remove('/doors/1');
  await inspector.ready;
  await choose(inspector, 'Exit', 'Attic');
  expect(store.value.exit).to.equal('Attic');
});

it('plots a number over its range', async () => {
  const inspector = await inspect({ fps: 60 }, { properties: { fps: { minimum: 0, 'x-widget': 'graph' } } });
  inspector.store.set('/fps', 15);
  await inspector.updateComplete;
  const line = find(part(inspector, 'graph'), 'path');
  const first = line.getAttribute('d');
  expect(first).to.match(/^M0 0\.0H[\d.]+V75\.0H100$/);
  await until(() => line.getAttribute('d') !== first, 'the plot scrolls');
});

it('keeps the alpha of a colour that has it first', async () => {
  const inspector = await inspect(
    { tint: '#80ff0000' },
    { properties: { tint: { format: 'color', 'x-alpha': 'first' } } },
  );
  const picker = part(inspector, 'swatch');
  expect(picker.value).to.equal('#ff0000');
  // The browser's picker is outside the page, where no input reaches.
  picker.value = '#0000ff';
  for (const type of ['input', 'change']) picker.dispatchEvent(new Event(type, { bubbles: true }));
  expect(inspector.value.tint).to.equal('#800000ff');
});

describe('x-rows', () => {
  const properties = {
    'x-rows': { label: 'name', value: 'value' },
    items: { if: { properties: { type: { const: 'int' } } }, then: { properties: { value: { type: 'integer' } } } },
  };
  const schema = { items: { properties: { properties } } };
  const hp = (value) => ({ name: 'max_hp', type: 'int', value });
  const says = { name: 'says', type: 'string', value: 'Hi' };

  it('shows each item as the row of its value, and pairs the items of several selected lists by name', async () => {
    const store = new EditorDocument(
      [{ properties: [hp(3), says] }, { properties: [{ ...says, name: 'id' }, says, hp(4)] }],
      { schema },
    );
    store.select(['/0', '/1']);
    const inspector = await mount(html`<gz-inspector follow-selection .store=${store}></gz-inspector>`);
    expect(textsOf(inspector, 'label')).to.eql(['Properties', 'max_hp', 'says']);
    expect(part(inspector, 'add')).to.equal(undefined);
    await keyboard.fill(control(inspector, 'max_hp'), '7.2');
    expect(store.value.map((each) => each.properties.map(({ value }) => value))).to.eql([
      [7, 'Hi'],
      ['Hi', 'Hi', 7],
    ]);
  });
});

describe('the label column', () => {
  it('shows long labels whole in a narrow panel', async () => {
    const value = { enemySpawnRateMultiplierAtNightOnEasy: 1, enemySpawnRateMultiplierAtNightOnHard: 2 };
    const inspector = await mount(html`<gz-inspector style="width: 300px" .value=${value}></gz-inspector>`);
    const [easy, hard] = findAll(inspector, '[part=label]');
    const text = new Range();
    text.selectNodeContents(easy);
    expect(text.getBoundingClientRect().bottom).to.be.at.most(hard.getBoundingClientRect().top + 1);
    expect(easy.scrollHeight).to.be.closeTo(easy.clientHeight, 3);
  });

  it('is dragged by its edge, reset by a double click, and widened from the menu', async () => {
    const inspector = await inspect({ speed: 1 });
    const box = () => part(inspector, 'control').getBoundingClientRect();
    const edge = () => ({ x: box().left - 3, y: box().top + 10 });
    const { left } = box();
    await mouse.drag(edge(), offset(edge(), 60, 0));
    expect([Math.round(box().left - left), inspector.value]).to.eql([60, { speed: 1 }]);
    await mouse.doubleClick(edge());
    expect(box().left).to.equal(left);
    await mouse.click(labelled(inspector, 'Speed'), { button: 'right' });
    await until(() => part(inspector, 'menu'));
    await mouse.click(control(inspector, 'Widen labels'));
    expect(box().left).to.be.above(left + 40);
  });
});
