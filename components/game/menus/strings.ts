import { defineStrings } from '../../core/strings.js';

export const strings = defineStrings({
  section: 'menus',
  en: {
    back: 'Back',
    menu: 'Menu',
    value: 'Value',
  },
});
