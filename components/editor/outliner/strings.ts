import { defineStrings } from '../../core/strings.js';

export const strings = defineStrings({
  section: 'outliner',
  en: {},
});
