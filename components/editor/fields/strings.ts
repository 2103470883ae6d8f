import { defineStrings } from '../../core/strings.js';

export const strings = defineStrings({
  section: 'fields',
  en: {
    value: 'Value',
    none: 'None',
    unknown: (name: string) => `Unknown: ${name}`,
    search: 'Search',
    noOptions: 'Nothing to choose',
  },
});
