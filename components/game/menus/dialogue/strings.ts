import { defineStrings } from '../../../core/strings.js';

export const strings = defineStrings({
  section: 'dialogue',
  en: {
    dialogue: 'Dialogue',
    spoken: (speaker: string, text: string) => `${speaker}: ${text}`,
  },
});
