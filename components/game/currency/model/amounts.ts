import { isRecord, refuse } from './refuse.js';

/** Whole amounts by currency, such as `{ gold: 120, gems: 30 }`. */
export type Amounts<Amount = number> = Readonly<Record<string, Amount>>;

/** Amounts as a wallet takes them: whole numbers, strings of digits, and in a bigint wallet also bigints. */
export type AmountsInit = Amounts<number | string | bigint>;

/** Checked amounts. All arithmetic is in bigint, whatever a wallet gives out. */
export type Sums = Map<string, bigint>;

/** The first amount that a number cannot tell from the next. */
export const UNSAFE = 2 ** 53;

/** Throws unless `value` is an amount. With `big` it may be of any size, unless it is a number. */
export function readAmount(value: unknown, what: string, big?: boolean): bigint {
  const amount = typeof value === 'string' && /^\d+$/.test(value) ? BigInt(value) : (value as number | bigint);
  const isNumber = typeof amount === 'number';
  if (!big && typeof value === 'bigint') refuse(what, 'be a number and not a bigint', value);
  if (!isNumber && typeof amount !== 'bigint') refuse(what, 'be a whole number or a string of digits', value);
  if (amount < 0) refuse(what, 'not be negative', value);
  if (amount >= UNSAFE && (isNumber || !big)) refuse(what, 'be below 2^53', value);
  if (isNumber && !Number.isInteger(amount)) refuse(what, 'be a whole number', value);
  return BigInt(amount);
}

export function readAmounts(amounts: unknown, what: string, big?: boolean): Sums {
  // A Map or a promise has no entries of its own, and as a cost would make the item free.
  if (!isRecord(amounts)) refuse(`The ${what}`, 'be a plain object such as { gold: 10 }', amounts);
  return new Map(
    Object.entries(amounts as object).map(([name, amount]) => [
      name,
      readAmount(amount, `The ${what} of "${name}"`, big),
    ]),
  );
}

export function writeAmounts<Amount>(sums: Sums, convert: (amount: bigint) => Amount): Record<string, Amount> {
  return Object.fromEntries([...sums].map(([currency, amount]) => [currency, convert(amount)]));
}

export const amountIn = (sums: Sums, currency: string): bigint => sums.get(currency) ?? 0n;

export const atLeastZero = (amount: bigint): bigint => (amount > 0 ? amount : 0n);

/** Throws unless `items` is a list of strings. */
export function readItems(items: unknown): Set<string> {
  if (!Array.isArray(items)) refuse('purchasedItems', 'be a list', items);
  return new Set(items.map(readItem));
}

export const readItem = (item: unknown): string =>
  typeof item === 'string' ? item : refuse('An item', 'be a string', item);
