import { expect } from 'chai';
import '../../../../components/elements/menu.js';
import '../../../../components/elements/settings.js';
import { create, place } from '../../../contract/place.js';
import { plugPad, unplugPads } from '../../../support/gamepad.js';
import { find, findAll, mount, nextEvent, part, record, settled, textOf, urlOf } from '../../../support/page.js';
import { keyboard, mouse, offset } from '../../../support/user.js';
import { defaults, schema } from './examples.js';
import { otherTab } from './other-tab.js';

const KEY = 'gizmokit/settings/options';
const stored = () => JSON.parse(localStorage.getItem(KEY)).values;
const textFor = (values) => JSON.stringify({ format: 'gizmokit/settings', version: 1, values });
const open = (properties) => place(create('gz-settings', { schema, persist: 'options', ...properties }));

afterEach(async () => {
  await unplugPads();
  for (const key of [KEY, `${KEY}/unreadable`]) localStorage.removeItem(key);
});

async function openInMenu() {
  const menu = await mount('<gz-menu heading="Options"><gz-settings persist="options"></gz-settings></gz-menu>');
  menu.firstElementChild.schema = schema;
  await settled(menu);
  menu.show();
  await settled(menu);
  return menu.firstElementChild;
}

describe('<gz-settings>', () => {
  it('is worked by pad in a menu, and shows the same values after a reload', async () => {
    const settings = await openInMenu();
    expect(findAll(settings, '[part=label]').map(textOf)).to.eql([
      'Difficulty',
      'Your name',
      'Music',
      'Subtitles Shows what is said.',
    ]);
    const [pad, events] = [await plugPad(), record(document, 'input', 'change')];
    for (const button of ['right', 'down', 'down', 'left', 'down', 'south']) await pad.tap(button);
    const changed = { difficulty: 'hard', music: 75, subtitles: false };
    expect([settings.value, stored()]).to.eql([{ ...defaults, ...changed }, changed]);
    expect(events.map(({ type }) => type).join()).to.equal('input,change,input,change,input,change');
    const reloaded = await open({ schema: undefined, schemaSrc: urlOf(schema) });
    expect(reloaded.value).to.eql(settings.value);
    expect(textOf(part(find(reloaded, 'gz-stepper'), 'value'))).to.include('Hard');
  });

  it('is worked by pad outside a menu, once it has the focus', async () => {
    const [settings, pad] = [await open(), await plugPad()];
    find(settings, 'gz-slider').focus();
    for (const button of ['right', 'down', 'south']) await pad.tap(button);
    expect(stored()).to.eql({ music: 85, subtitles: false });
  });

  it('has the value of a drag during `input`, stores it at the end, and stores none that Escape took back', async () => {
    const settings = await open();
    const thumb = part(find(settings, 'gz-slider'), 'thumb');
    await mouse.hold(thumb, offset(thumb, -400, 0));
    expect([settings.value.music, localStorage.getItem(KEY)]).to.eql([0, null]);
    await keyboard.press('Escape');
    await mouse.up();
    expect([settings.value.music, localStorage.getItem(KEY)]).to.eql([80, null]);
    await mouse.drag(thumb, offset(thumb, -400, 0));
    expect(stored()).to.eql({ music: 0 });
  });

  it('keeps a name as typed, also when Back closes the menu, and refuses one that does not fit', async () => {
    const settings = await openInMenu();
    const field = part(settings, 'field');
    await keyboard.fill(field, '', 'Tab');
    expect([field.value, settings.value.name]).to.eql(['Rook', 'Rook']);
    await keyboard.fill(field, '<b>Bo</b> x', 'Escape');
    expect([stored(), findAll(settings, 'b')]).to.eql([{ name: '<b>Bo</b> x' }, []]);
  });

  it('follows another tab, and another screen of the same page', async () => {
    const [settings, twin] = [await open(), await open()];
    const changed = nextEvent(settings, 'change');
    (await otherTab()).setItem(KEY, textFor({ music: 10 }));
    await changed;
    await mouse.click(find(settings, 'gz-toggle'));
    expect(stored()).to.eql({ music: 10, subtitles: false });
    expect([twin.value, find(twin, 'gz-toggle').checked]).to.eql([{ ...defaults, ...stored() }, false]);
  });

  it('shows the default for what a new release has outdated, and keeps what it has dropped, through a reset too', async () => {
    localStorage.setItem(KEY, textFor({ music: 250, difficulty: 'brutal', name: 'Mina', bloom: true }));
    const settings = await open();
    expect([settings.value, part(settings, 'error')]).to.eql([{ ...defaults, name: 'Mina' }, undefined]);
    await mouse.click(find(settings, 'gz-toggle'));
    expect(stored()).to.eql({ music: 250, difficulty: 'brutal', name: 'Mina', bloom: true, subtitles: false });
    const changes = record(settings, 'change');
    settings.reset();
    expect([settings.value, stored(), changes.length]).to.eql([defaults, { bloom: true }, 1]);
  });

  it('lets what is stored win over the value that it starts with, and stores a later value silently', async () => {
    localStorage.setItem(KEY, textFor({ music: 10 }));
    const events = record(document, 'input', 'change');
    const settings = await open({ value: { music: 50, name: 'Bo' } });
    expect(settings.value).to.eql({ ...defaults, music: 10, name: 'Bo' });
    settings.value = { ...settings.value, music: 20 };
    await settings.ready;
    expect([stored(), find(settings, 'gz-slider').value, events]).to.eql([{ music: 20 }, 20, []]);
  });

  it('names a damaged save and a schema that is not flat, and changes nothing', async () => {
    localStorage.setItem(KEY, '{"values":{"mus');
    const errors = record(document, 'gz-error');
    const settings = await open();
    settings.schema = { properties: { video: { type: 'object' } } };
    await settings.ready;
    expect(errors.map(({ message }) => message.split(/[(.]/)[0])).to.eql([
      'persist: The stored settings could not be read, and are not used ',
      'schema: /properties/video: Settings must be flat',
    ]);
    expect([settings.value, settings.schema, localStorage.getItem(KEY)]).to.eql([defaults, schema, '{"values":{"mus']);
  });
});
