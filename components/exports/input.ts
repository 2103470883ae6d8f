export { GzActionButton, GzActionEvent } from '../elements/action-button.js';
export { GzInput } from '../elements/input.js';
export { GzJoystick } from '../elements/joystick.js';
export { GzPrompt } from '../elements/prompt.js';
