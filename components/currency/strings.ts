import { defineStrings } from '../foundation/strings.js';

export const strings = defineStrings({
  en: {
    buy: 'Buy',
    claim: 'Claim',
    amount: (amount: string, currency: string) => `${amount} ${currency}`,
    missing: (amounts: readonly (readonly [amount: string, currency: string])[]) =>
      `Need ${amounts
        .map(([amount, currency]) => `${amount} more ${amount === '1' && currency === 'gems' ? 'gem' : currency}`)
        .join(' and ')}`,
  },
});
