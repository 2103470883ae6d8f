import { InputMap } from '../../../../components/runtime.js';
import { create, place } from '../../../contract/place.js';
import { press, shown } from '../../../manifest/tour-steps.js';
import { controls } from './examples.js';

export const tours = {
  async 'key bindings with no actions, and a wait for a key'() {
    const keybinds = await place(create('gz-keybinds'));
    await shown(keybinds, 'empty');
    keybinds.inputMap = new InputMap(controls);
    await press(keybinds, 'binding');
    await shown(keybinds, 'question');
  },
};
