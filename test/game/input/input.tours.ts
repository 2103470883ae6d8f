import { Cooldown, InputMap } from '../../../components/index.js';
import { create, place } from '../../contract/place.js';
import { shown } from '../../manifest/tour-steps.js';
import { controls } from './controls.js';

export const tours = {
  async 'an ability that cools down'() {
    const cooldown = new Cooldown({ duration: 2, charges: 2 });
    const button = await place(create('gz-action-button', { cooldown }));
    cooldown.use();
    cooldown.use();
    await shown(button, 'seconds');
  },

  async 'a prompt for a key and for a pad, and a map that is misspelt'() {
    const inputMap = new InputMap(controls);
    const prompt = await place(create('gz-prompt', { inputMap, action: 'jump' }));
    inputMap.device = 'keyboard';
    await shown(prompt, 'key');
    inputMap.device = 'gamepad';
    await shown(prompt, 'pad-button');
    await shown(await place(create('gz-input', { value: { actions: 1 } })), 'error');
  },
};
