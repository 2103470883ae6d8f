import { InputMap } from '../../../../components/runtime.js';

const inputMap = new InputMap();

export const subjects = [{ tag: 'gz-dialogue', properties: { speed: 60 }, lasting: () => ({ inputMap }) }];
