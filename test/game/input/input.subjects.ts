import { Cooldown, InputMap } from '../../../components/index.js';
import { controls } from './controls.js';

const models = [{ property: 'inputMap', provider: 'gz-input', create: () => new InputMap(controls) }];
const inputMap = new InputMap(controls);
const cooldown = new Cooldown({ duration: 1 });

export const subjects = [
  { tag: 'gz-input', properties: { value: controls }, wrapper: true, lasting: () => ({ inputMap }) },
  { tag: 'gz-joystick', properties: { action: 'move', inputMap }, models },
  {
    tag: 'gz-action-button',
    properties: { action: 'jump', inputMap, textContent: 'Jump' },
    models,
    lasting: () => ({ cooldown }),
  },
  { tag: 'gz-prompt', properties: { action: 'jump', inputMap, textContent: 'Jump' }, models },
];
