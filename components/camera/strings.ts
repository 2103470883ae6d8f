import { defineStrings } from '../foundation/strings.js';

export const strings = defineStrings({
  en: {
    emptyHeading: 'No camera profile yet',
    emptyHint: 'A profile says how the camera answers a drag, a wheel, a pinch, a click or a call from your game.',
    startWithStarter: 'Start with pan and zoom',
    startEmpty: 'Start empty',
    preview: 'Camera preview',
    previewKeys: 'Arrows drag · + and − turn the wheel · Enter clicks · Home resets',
    otherProfile: 'The camera is running another profile',
    resetView: 'Reset the view',
    map: 'Map',
    addArea: 'Add an area',
    unit: (number: number) => `Unit ${number}`,
    noInput: 'No input',
    noAction: 'No action',
    withButton: (button: string, input: string) => `${button === 'right' ? 'Right' : 'Middle'} ${input.toLowerCase()}`,
    seconds: (amount: string) => `${amount} s`,
    then: (action: string) => `then ${action}`,
  },
});
