import { defineStrings } from '../../core/strings.js';

/** What a screen reader says for controls that are drawn, and the texts of the touch controls. */
export const strings = defineStrings({
  section: 'input',
  en: {
    space: 'Space',
    up: 'Up',
    down: 'Down',
    left: 'Left',
    right: 'Right',
    arrow: (direction: string) => `${direction} arrow`,
    directionPad: (direction: string) => `D-pad ${direction.toLowerCase()}`,
    mouseLeft: 'Left mouse button',
    mouseMiddle: 'Middle mouse button',
    mouseRight: 'Right mouse button',
    leftStick: 'Left stick',
    rightStick: 'Right stick',
    leftStickPress: 'Left stick press',
    rightStickPress: 'Right stick press',
    cross: 'Cross',
    circle: 'Circle',
    square: 'Square',
    triangle: 'Triangle',
    padButton: (name: string) => `${name} button`,
    joystick: 'Joystick',
    action: 'Action',
    charges: (count: number) => (count === 1 ? '1 charge' : `${count} charges`),
  },
});
