// Each tour takes elements through the states in which they render their parts. A new part needs a stop here.
import { html } from 'lit';
import { platformerProfile, Wallet } from '../../components/index.js';
import { fighter, mountTimeline, rowSheet, sheetUrl } from '../editor/timeline/timeline-page.js';
import { create, place, subjects } from '../contract/subjects.js';
import { catchDownloads } from '../support/files.js';
import { mount, part, settled, until } from '../support/page.js';
import { holdTimers } from '../support/time.js';
import { keyboard, mouse, offset } from '../support/user.js';

const shown = (element, name) => until(() => part(element, name), `<${element.localName}> renders ${name}`);

/** Clicks each of these parts in turn, once it is there. */
async function press(element, ...names) {
  for (const name of names) await mouse.click(await shown(element, name));
  await settled(element);
}

function holdFileOver(element) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File(['{}'], 'level.json'));
  element.dispatchEvent(new DragEvent('dragover', { dataTransfer, bubbles: true, cancelable: true }));
  return shown(element, 'drop-target');
}

const number = { type: 'number' };
const states = (...list) => ({ states: list });

export const tours = {
  ...Object.fromEntries(
    subjects.map(({ tag, properties }) => [
      `<${tag}> empty, with data, with an error and with a question`,
      async () => {
        (await place(create(tag))).remove();
        const element = await place(create(tag, properties));
        element.showError('Something is wrong.');
        const choices = ['Yes', 'No'].map((label) => ({ label: () => label, choose() {} }));
        element.documentSession?.notices.ask('tour', { question: () => 'Go on?', choices });
        await element.ready;
      },
    ]),
  ),

  async 'a toolbar that has downloaded its file, and is saving it'() {
    catchDownloads();
    const toolbar = await place(create('gz-toolbar', { value: { hp: 1 } }));
    await toolbar.save();
    await shown(toolbar, 'downloaded');
    toolbar.addEventListener('gz-save', (event) => event.waitUntil(new Promise(() => {})));
    toolbar.save();
    await shown(toolbar, 'saving');
  },

  async 'a toolbar with an unsaved issue'() {
    const toolbar = await place(create('gz-toolbar', { value: { hp: 1 }, schema: { properties: { hp: number } } }));
    toolbar.store.set('/hp', 'lots');
    await press(toolbar, 'issues');
    await shown(toolbar, 'issue');
  },

  async 'fields with a unit, and an open list of types'() {
    await mount('<gz-number-field label="Speed" unit="px/s" value="1"></gz-number-field>');
    const options = [{ value: 'club', group: 'Melee', description: 'Blunt.' }];
    const select = await place(create('gz-type-select', { label: 'Weapon', value: 'club', options }));
    await press(select, 'box');
    await shown(select, 'option-active');
  },

  async 'an inspector with every kind of row'() {
    const properties = {
      volume: { ...number, minimum: 0, maximum: 1, 'x-widget': 'slider', 'x-group': 'Sound' },
      aim: { ...number, 'x-widget': 'angle' },
      tint: { type: 'integer', 'x-widget': 'color' },
      hits: { type: 'integer', 'x-flags': ['hero', 'walls'] },
      temper: { enum: ['calm', 'angry'] },
      weapon: { enum: ['club', 'spear', 'sling', 'bow', 'staff', 'whip', 'flail'] },
      home: { type: 'object', properties: { town: { type: 'string' } } },
      hp: number,
      prices: { type: 'object', additionalProperties: number },
    };
    const value = {
      ...{ volume: 0.5, aim: 0, tint: 0, hits: 1, temper: 'calm', weapon: 'club', hp: 'lots', prices: { key: 1 } },
      ...{ boss: true, spawn: { x: 0, y: 0 }, tags: ['a'], drops: [{ name: 'Gold' }] },
    };
    const inspector = await place(create('gz-inspector', { value, schema: { properties }, search: 'on' }));
    inspector.store.select(['/drops/0']);
    await mouse.click(part(inspector, 'label'), { button: 'right' });
    await shown(inspector, 'menu');
    await keyboard.press('Escape');
    await place(create('gz-inspector', { store: inspector.store, followSelection: true }));
  },

  async 'a 2.5D canvas with a selected item'() {
    const value = { patrol: [0, 100].map((x) => ({ x, y: 0, z: x })) };
    const canvas = await place(create('gz-vector-canvas', { value, projection: '2.5d' }));
    await mouse.click(canvas.toClient(canvas.handles[0].position));
    await shown(canvas, 'handle-label-selected');
  },

  async 'a camera editor that follows, traces and is called'() {
    const quake = { input: { type: 'call', name: 'quake' }, action: { type: 'shake', duration: 1000 } };
    const value = { ...platformerProfile, area: undefined, debug: true, units: [quake, ...platformerProfile.units] };
    const editor = await place(create('gz-camera-profile-editor', { value }));
    await press(editor, 'call');
    await shown(editor, 'lit');
  },

  async 'a camera editor whose rig runs another profile'() {
    const page = await mount(
      html`<gz-document .value=${{ town: platformerProfile }}>
        <gz-camera>
          <gz-camera-scene path="/town"></gz-camera-scene>
          <gz-camera-profile-editor path="/town"></gz-camera-profile-editor>
        </gz-camera>
      </gz-document>`,
    );
    page.firstElementChild.append(create('gz-camera-scene', { value: { name: 'Cave', units: [] } }));
    await shown(page, 'note');
  },

  async 'a timeline in use'() {
    const value = fighter();
    const hitbox = { type: 'hitbox', center: { x: 0, y: -2 }, size: { x: 4, y: 4 } };
    value.states[0].events = [
      { name: 'hit', frame: 1, endFrame: 2, payload: hitbox },
      { name: 'swoosh', frame: 0, payload: { type: 'sound', src: '/stories/assets/swoosh.wav' } },
    ];
    const timeline = await mountTimeline(value);
    await press(timeline, 'marker', 'copy-events');
    await shown(timeline, 'handle');
    await press(timeline, 'loop', 'play');
    await shown(timeline, 'log-entry');
    await mouse.doubleClick(part(timeline, 'lane-name'));
    await shown(timeline, 'lane-name-box');
    await keyboard.press('Escape');
    await press(timeline, 'rename-state');
    await keyboard.press('Escape');
    await holdFileOver(timeline);
  },

  async 'a timeline with slices, with a missing clip, and with a sheet but no states'() {
    const sheet = rowSheet();
    sheet.meta.slices = [{ name: 'fist', keys: [{ frame: 0, bounds: { x: 0, y: 0, w: 2, h: 2 } }] }];
    const sheetSrc = `data:application/json,${encodeURIComponent(JSON.stringify(sheet))}`;
    const lost = states({ name: 'lost', motion: { type: 'clip', clip: 'lost' } });
    for (const value of [fighter(), lost, states()]) await place(create('gz-event-timeline', { value, sheetSrc }));
  },

  async 'a preview of a blend'() {
    const children = ['swing', 'rest'].map((clip, at) => ({ clip, at }));
    const value = states({ name: 'move', motion: { type: 'blend1d', parameter: 'speed', children } });
    await holdFileOver(await place(create('gz-animation-preview', { value, sheetSrc: sheetUrl() })));
  },

  async 'offers that are too dear, that wait for a server, and that pay out'() {
    holdTimers();
    for (const [tag, button] of Object.entries({ 'gz-buy-button': 'base', 'gz-shop-item': 'button' })) {
      const wallet = new Wallet({ gems: 1 }, { confirm: () => new Promise(() => {}) });
      const offer = await place(create(tag, { wallet, cost: 'gems:2' }));
      await press(offer, button);
      await shown(offer, 'message');
      offer.cost = 'gems:1';
      await press(offer, button);
      await shown(offer, 'spinner');
    }
    const counter = await mount(html`<gz-currency-counter value="0"></gz-currency-counter>`);
    counter.collect(5, offset(counter, 200, 100));
    await shown(counter, 'float');
  },
};
