import { InputMap } from '../../../../components/runtime.js';
import { controls, schema } from './examples.js';

const inputMap = new InputMap(controls);

export const subjects = [
  { tag: 'gz-settings', properties: { schema }, scrolls: true, lasting: () => ({ persist: 'lasting' }) },
  { tag: 'gz-keybinds', properties: { inputMap }, scrolls: true, lasting: () => ({ inputMap }) },
];
