import { say, type Wording } from '../../../core/model/message.js';
import { isRecord, refuse } from '../../../core/model/refuse.js';

/** Whole amounts by currency, such as `{ gold: 120, gems: 30 }`. */
export type Amounts<Amount = number> = Readonly<Record<string, Amount>>;

/** Amounts as a wallet takes them: whole numbers, strings of digits, and in a bigint wallet also bigints. */
export type AmountsInit = Amounts<number | string | bigint>;

/** Checked amounts. All arithmetic is in bigint, whatever a wallet gives out. */
export type Sums = Map<string, bigint>;

/** The first amount that a number cannot tell from the next. */
export const UNSAFE = 2 ** 53;

/** How a message names a set of amounts, and one amount of it. */
const SUBJECTS = {
  amount: { all: 'The amount', one: 'The amount of "{currency}"' },
  balance: { all: 'The balance', one: 'The balance of "{currency}"' },
  cost: { all: 'The cost', one: 'The cost of "{currency}"' },
  reward: { all: 'The reward', one: 'The reward of "{currency}"' },
};

/** The amount, or else the text of the rule that the value breaks. */
function amountOrRule(value: unknown, big?: boolean): bigint | string {
  const amount = typeof value === 'string' && /^\d+$/.test(value) ? BigInt(value) : (value as number | bigint);
  const isNumber = typeof amount === 'number';
  if (!big && typeof value === 'bigint') return 'be a number and not a bigint';
  if (!isNumber && typeof amount !== 'bigint') return 'be a whole number or a string of digits';
  if (amount < 0) return 'not be negative';
  if (amount >= UNSAFE && (isNumber || !big)) return 'be below 2^53';
  if (isNumber && !Number.isInteger(amount)) return 'be a whole number';
  return BigInt(amount);
}

/** Throws unless `value` is an amount. With `big` it may be of any size, unless it is a number. */
export function readAmount(value: unknown, what: Wording, big?: boolean): bigint {
  const read = amountOrRule(value, big);
  return typeof read === 'bigint' ? read : refuse(what, read, value);
}

export function readAmounts(amounts: unknown, what: keyof typeof SUBJECTS, big?: boolean): Sums {
  // A Map or a promise has no entries of its own, and as a cost would make the item free.
  if (!isRecord(amounts)) refuse(SUBJECTS[what].all, 'be a plain object such as { gold: 10 }', amounts);
  return new Map(
    Object.entries(amounts as object).map(([currency, value]) => {
      const read = amountOrRule(value, big);
      return [currency, typeof read === 'bigint' ? read : refuse(say(SUBJECTS[what].one, { currency }), read, value)];
    }),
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
