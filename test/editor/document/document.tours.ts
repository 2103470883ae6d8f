import { create, place } from '../../contract/place.js';
import { press, shown } from '../../manifest/tour-steps.js';
import { catchDownloads } from '../../support/files.js';

const number = { type: 'number' };

export const tours = {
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
};
