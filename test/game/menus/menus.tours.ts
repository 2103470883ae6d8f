import { create, place } from '../../contract/place.js';
import { press, shown } from '../../manifest/tour-steps.js';

export const tours = {
  async 'a gz-button that opens no menu, and a gz-slider with no number'() {
    const button = await place(create('gz-button', { opens: 'nothing', textContent: 'Open' }));
    await press(button, 'base');
    await shown(button, 'error');
    await shown(await place(create('gz-slider', { value: 'loud' })), 'error');
  },
};
