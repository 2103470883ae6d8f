import { defineStrings } from '../../core/strings.js';

export const strings = defineStrings({
  section: 'graph',
  en: {},
});
