import { defineStrings } from '../foundation/strings.js';

export const strings = defineStrings({
  en: {
    value: 'Value',
    none: 'None',
    unknown: (name: string) => `Unknown: ${name}`,
    search: 'Search',
    noOptions: 'Nothing to choose',
  },
});
