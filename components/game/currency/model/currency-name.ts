import type { Translation } from '../../../core/model/translation.js';
import type { AmountStyle } from './format.js';

const rules = new Map<string, Intl.PluralRules>();

/**
 * The name of a currency beside an amount, as in "1 gem" and "2 gems". A language gives a form as the label
 * `<currency>:<plural category>`. With no such label, the currency's plain name stands for every amount.
 */
export function currencyName(
  translation: Translation,
  language: string,
  currency: string,
  amount: number | bigint,
  style?: AmountStyle,
): string {
  // Amounts are minor units, and "1.00" takes another form than "1".
  const decimals = Number(style?.decimals ?? 0);
  const key = `${language} ${decimals}`;
  if (!rules.has(key)) rules.set(key, new Intl.PluralRules(language, { minimumFractionDigits: decimals }));
  const form = `${currency}:${rules.get(key)!.select(Number(amount) / 10 ** decimals)}`;
  const label = translation.label(form);
  if (label !== form) return label;
  const name = translation.label(currency);
  return name === 'gems' && form === 'gems:one' ? 'gem' : name;
}
