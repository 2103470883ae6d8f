import { expect } from 'chai';
import { control, find, mount, part, record, textOf } from '../../support/page.js';
import { colorAt, keyboard, mouse, offset } from '../../support/user.js';
import { inspect } from '../inspector/harness.js';

const schema = { properties: { size: { $ref: 'gizmokit:curve' }, tint: { $ref: 'gizmokit:gradient' } } };
const value = {
  size: [
    { t: 0, value: 0 },
    { t: 1, value: 1 },
  ],
  tint: [
    { t: 0, color: '#ff0000' },
    { t: 1, color: '#0000ff' },
  ],
};

/** The client point at shares of an element's width and height. */
function within(element, x, y = 0.5) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: Math.round(left + x * width), y: Math.round(top + y * height) };
}

describe('a curve in the inspector', () => {
  it('has keys and tangents to drag, each drag one undo step that Escape takes back', async () => {
    const inspector = await inspect(value, schema);
    const area = find(part(inspector, 'plot'), '.area');
    const last = () => control(inspector, 'Key 2');
    await mouse.hold(last(), within(area, 0.5));
    await keyboard.press('Escape');
    await mouse.up();
    expect([inspector.value, inspector.store.canUndo]).to.eql([value, false]);

    await mouse.drag(last(), offset(last(), 0, area.offsetHeight / 2));
    expect(inspector.value.size[1]).to.eql({ t: 1, value: 0.5 });
    await mouse.drag(control(inspector, 'Slope in'), offset(last(), -40, 0));
    expect(inspector.value.size[1]).to.eql({ t: 1, value: 0.5, in: 0 });
    await keyboard.press('Control+z', 'Control+z');
    expect(inspector.value).to.eql(value);
  });

  it('takes a preset, and is edited by the keyboard', async () => {
    const inspector = await inspect(value, schema);
    await mouse.click(control(inspector, 'Ease in and out'));
    control(inspector, 'Key 1').focus();
    await keyboard.press('Enter', 'ArrowRight', 'Shift+ArrowUp');
    expect(inspector.value.size[1]).to.eql({ t: 0.51, value: 0.6, in: 1.5, out: 1.5 });
    await keyboard.press('Delete', 'Delete', 'Delete');
    expect(inspector.value.size).to.eql([{ t: 0, value: 0, out: 0 }]);
  });

  it('shows as a list while a key is faulty', async () => {
    const inspector = await inspect({ size: [{ t: 0, value: 'big' }] }, schema);
    expect([part(inspector, 'plot'), !!part(inspector, 'issue')]).to.eql([undefined, true]);
  });
});

it('a gradient gets a stop where it is pressed, which keeps its typed colour and passes other stops', async () => {
  const inspector = await inspect(value, schema);
  const bar = part(inspector, 'gradient');
  const [red, , blue] = await colorAt(within(bar, 0.25));
  expect(red).to.be.closeTo(191, 5);
  expect(blue).to.be.closeTo(64, 5);

  await mouse.click(within(bar, 0.5));
  expect(inspector.value.tint[1].t).to.be.closeTo(0.5, 0.011);
  await keyboard.fill(control(inspector, 'Tint Colour'), '00ff0080', null);
  await mouse.drag(control(inspector, 'Stop 1'), within(bar, 0.8));
  expect(inspector.value.tint.map(({ color }) => color)).to.eql(['#00ff0080', '#ff0000', '#0000ff']);
  expect(control(inspector, 'Tint Colour').value).to.equal('#ff0000');
});

it('a curve field keeps its last good value, and a form sends its edits', async () => {
  const form = await mount(`<form><gz-curve-field name="size" value='[{"t": 0, "value": 0}]'></gz-curve-field></form>`);
  const field = form.firstElementChild;
  const errors = record(field, 'gz-error');
  field.value = [{ t: 'soon' }];
  await field.ready;
  expect(errors[0].message).to.include('A curve must be a list of keys');
  await mouse.click(control(field, 'Add a key'));
  expect(new FormData(form).get('size')).to.equal('[{"t":0,"value":0},{"t":1,"value":0}]');
});

it('a number field names the limit that a typed number was beyond', async () => {
  const field = await mount('<gz-number-field label="Amplitude" min="0" value="0"></gz-number-field>');
  await keyboard.fill(part(field, 'input'), '-5');
  expect(textOf(find(field, '[role=alert]'))).to.include('The least is 0');
  await keyboard.press('ArrowUp');
  expect(find(field, '[role=alert]')).to.equal(undefined);
});
