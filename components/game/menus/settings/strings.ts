import { defineStrings } from '../../../core/strings.js';

export const strings = defineStrings({
  section: 'settings',
  en: {
    invalid: 'This text is not allowed.',
    keyboard: 'Keyboard',
    gamepad: 'Gamepad',
    noActions: 'There are no controls to change.',
    unbound: 'not set',
    way: (action: string, direction: string) => `${action} ${direction.toLowerCase()}`,
    slot: (action: string, device: string, control: string) => `${action}, ${device}: ${control}`,
    pressKey: (action: string) => `Press a key for ${action}`,
    pressButton: (action: string) => `Press a button for ${action}`,
    moveStick: (action: string) => `Move a stick for ${action}`,
    conflict: (control: string, actions: string) => `${control} is already used for ${actions}.`,
    swap: 'Swap',
    share: 'Use for both',
    cancel: 'Cancel',
    reset: 'Reset controls',
    undoReset: 'Undo reset',
  },
});
