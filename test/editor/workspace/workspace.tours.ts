import { create, place } from '../../contract/place.js';
import { press, shown } from '../../manifest/tour-steps.js';
import { catchDownloads } from '../../support/files.js';
import { until } from '../../support/page.js';
import { mouse, offset } from '../../support/user.js';

const innerHTML = `<canvas style="display: block; width: 100%; height: 100%"></canvas>
  <gz-inspector data-panel="Hero" value='{"hp": 1}' schema='{"properties": {"hp": {"maximum": 1}}}'></gz-inspector>
  <gz-inspector data-panel="Broken" data-dock="rihgt" src="data:,{"></gz-inspector>`;

const open = (properties) =>
  place(create('gz-workspace', { open: true, innerHTML, style: 'height: 500px', ...properties }));

export const tours = {
  async 'a workspace with an issue, and saves that end in each way'() {
    catchDownloads();
    const workspace = await open({ pause() {}, step() {} });
    const { store } = workspace.querySelector('gz-inspector');
    store.set('/hp', 2);
    await shown(workspace, 'unsaved');
    await press(workspace, 'issues', 'issue', 'panels', 'reset-layout', 'save');
    await shown(workspace, 'downloaded');
    let fail;
    workspace.addEventListener('gz-save', (event) => event.waitUntil(new Promise((_, reject) => (fail = reject))));
    store.set('/hp', 3);
    workspace.save();
    await shown(workspace, 'saving');
    fail(new Error('No.'));
    await shown(workspace, 'notice');
    workspace.open = false;
    await shown(workspace, 'opener');
  },

  async 'a workspace whose free camera has moved'() {
    const workspace = await open();
    const canvas = workspace.querySelector('canvas');
    const read = () => ({ matrix: [...new DOMMatrix().toFloat64Array()], area: canvas.getBoundingClientRect() });
    workspace.view = { dimensions: 2, read, focus() {}, freeCamera: { canvas, show() {}, release() {} } };
    await workspace.ready;
    await until(() => canvas.offsetWidth < workspace.offsetWidth);
    await mouse.drag(canvas, offset(canvas, 40, 0), { button: 'middle' });
    await shown(workspace, 'game-camera');
  },
};
