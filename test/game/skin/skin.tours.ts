import { create, place } from '../../contract/place.js';
import { shown } from '../../manifest/tour-steps.js';

export const tours = {
  async 'a sprite and a skin whose sheet lacks a name'() {
    await shown(await place(create('gz-sprite', { src: '/stories/assets/ui.json#elixir' })), 'error');
    await shown(await place(create('gz-skin', { src: '/stories/assets/ui.json', map: 'panel:window' })), 'error');
  },
};
