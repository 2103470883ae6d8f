import { refuse } from '../../../core/model/refuse.js';

/** How a counter writes amounts. Each may come from an attribute, as text or as null. */
export interface AmountStyle {
  readonly notation?: string | null;
  readonly decimals?: number | string | null;
  readonly pad?: number | string | null;
  readonly numberingSystem?: string | null;
}

export interface AmountFormat {
  (amount: bigint): string;
  /** The glyphs from 0 to 9. */
  readonly digits: string[];
}

/** Formats are slow to make and large, and most of a page's counters and prices are alike. */
const formats = new Map<string, AmountFormat>();

function readCount(value: unknown, what: string): number {
  const isCount = Object(value) !== value && /^1?\d?$/.test(String(value ?? ''));
  return isCount ? Number(value ?? 0) : refuse(what, 'be a whole number below 20', value);
}

/** Throws for a style that cannot be read. A short form is never more than the amount, unless `roundingMode` says so. */
export function amountFormat(language: string, style: AmountStyle, roundingMode = 'trunc'): AmountFormat {
  const notation = style.notation || 'standard';
  const numberingSystem = style.numberingSystem || undefined;
  const decimals = readCount(style.decimals, 'decimals');
  const pad = readCount(style.pad, 'pad');
  const compact = notation === 'compact';
  if (!compact && notation !== 'standard') refuse('notation', 'be "standard" or "compact"', notation);
  if (numberingSystem && !Intl.supportedValuesOf('numberingSystem').includes(numberingSystem))
    refuse('numbering-system', 'be one such as "arab"', numberingSystem);
  const key = [language, notation, numberingSystem, decimals, pad, roundingMode].join();
  const known = formats.get(key);
  if (known) return known;

  const formatOf = (options?: object): Intl.NumberFormat =>
    new Intl.NumberFormat(language, { numberingSystem, roundingMode, ...options } as Intl.NumberFormatOptions);
  const usual = formatOf(
    compact
      ? { notation }
      : { minimumFractionDigits: decimals, ...(pad && { minimumIntegerDigits: pad, useGrouping: false }) },
  );
  const scientific = formatOf({ notation: 'scientific', maximumFractionDigits: 2 });
  const unit = 10n ** BigInt(decimals);
  // Most languages have no short name past the trillions, and `Intl` reads the text of a number past 1e308 as infinity.
  const scientificFrom = unit * 10n ** (compact ? 15n : 308n);
  const format = (amount: bigint): string =>
    amount >= scientificFrom
      ? scientific.format(amount / unit)
      : // As text, minor units keep every digit.
        usual.format(decimals ? (`${amount}e-${decimals}` as `${number}`) : amount);
  format.digits = [...formatOf({ useGrouping: false }).format(9876543210)].reverse();
  formats.set(key, format);
  return format;
}
