import { refuse } from './amounts.js';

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

function count(value: AmountStyle['pad'], what: string): number {
  return /^1?\d?$/.test(`${value ?? ''}`) ? Number(value ?? 0) : refuse(what, 'be a whole number below 20', value);
}

/**
 * Throws for a style that cannot be read. A short form is never more than the amount, unless `roundingMode` says so.
 * Formats are slow to make, so keep this one.
 */
export function amountFormat(language: string, style: AmountStyle, roundingMode = 'trunc'): AmountFormat {
  const notation = style.notation || 'standard';
  const numberingSystem = style.numberingSystem || undefined;
  const decimals = count(style.decimals, 'decimals');
  const pad = count(style.pad, 'pad');
  if (!/^(standard|compact)$/.test(notation)) refuse('notation', 'be "standard" or "compact"', notation);
  if (numberingSystem && !Intl.supportedValuesOf('numberingSystem').includes(numberingSystem))
    refuse('numbering-system', 'be one such as "arab"', numberingSystem);
  const formatOf = (options?: object): Intl.NumberFormat =>
    new Intl.NumberFormat(language, { numberingSystem, roundingMode, ...options } as Intl.NumberFormatOptions);
  const compact = notation === 'compact';
  const usual = formatOf(
    compact
      ? { notation }
      : { minimumFractionDigits: decimals, ...(pad && { minimumIntegerDigits: pad, useGrouping: false }) },
  );
  const unit = 10n ** BigInt(decimals);
  let huge: Intl.NumberFormat | undefined;
  const format = (amount: bigint): string =>
    // Most languages have no short name past the trillions.
    compact && amount / unit >= 1e15
      ? (huge ??= formatOf({ notation: 'scientific', maximumFractionDigits: 2 })).format(amount / unit)
      : // As text, minor units keep every digit.
        usual.format(decimals ? (`${amount}e-${decimals}` as `${number}`) : amount);
  format.digits = [...formatOf({ useGrouping: false }).format(9876543210)].reverse();
  return format;
}
