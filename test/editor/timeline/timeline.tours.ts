import { Animator } from '../../../components/runtime.js';
import { create, place } from '../../contract/place.js';
import { holdFileOver, press, shown } from '../../manifest/tour-steps.js';
import { part } from '../../support/page.js';
import { keyboard, mouse } from '../../support/user.js';
import { cellOf, fighter, mountTimeline, rowPicture, rowSheet, sheetUrl } from './timeline-page.js';

const states = (...list) => ({ states: list });

export const tours = {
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

  async 'a timeline on a game, with a directional state whose clip was exported again'() {
    const children = [
      { clip: 'swing', direction: 'right' },
      { clip: 'rest', direction: 'up' },
    ];
    const events = [
      { name: 'hit', frame: 1, payload: { type: 'hitbox', center: { x: 0, y: -2 }, size: { x: 4, y: 4 } } },
    ];
    const value = states({
      name: 'cut',
      motion: { type: 'directional', children },
      events,
      frameDurations: { swing: [1] },
    });
    const timeline = await place(create('gz-event-timeline', { animator: new Animator(value), sheetSrc: sheetUrl() }));
    await press(timeline, 'marker');
    await shown(timeline, 'split-event');
    await place(create('gz-animation-preview', { value, sheetSrc: sheetUrl() }));
  },

  async 'a timeline that cuts a picture into clips'() {
    const timeline = await place(create('gz-event-timeline', { sheetSrc: rowPicture().toDataURL() }));
    await press(timeline, 'cut-picture');
    await mouse.click(await cellOf(timeline, 0));
    await press(timeline, 'add-clip');
    await mouse.click(await cellOf(timeline, 1));
    await shown(timeline, 'replace-cells');
    await press(timeline, 'close-grid');
    await shown(timeline, 'edit-clips');
  },

  async 'a preview of a blend'() {
    const children = ['swing', 'rest'].map((clip, at) => ({ clip, at }));
    const value = states({ name: 'move', motion: { type: 'blend1d', parameter: 'speed', children } });
    await holdFileOver(await place(create('gz-animation-preview', { value, sheetSrc: sheetUrl() })));
  },
};
