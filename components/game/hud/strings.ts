import { defineStrings } from '../../core/strings.js';

export const strings = defineStrings({
  section: 'hud',
  en: {
    meter: 'Meter',
    meterValue: (value: string, max: string, extra: string) => `${value} of ${max}${extra && `, plus ${extra}`}`,
  },
});
