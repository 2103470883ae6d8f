/** Whole amounts by currency, such as `{ gold: 120, gems: 30 }`. */
export type Amounts = Readonly<Record<string, number>>;

/** Amounts as a wallet takes them: whole numbers, or strings of digits. */
export type AmountsInit = Readonly<Record<string, number | string>>;

const quoted = (value: unknown): string =>
  typeof value === 'string'
    ? `"${value}"`
    : typeof value === 'object' && value
      ? Object.prototype.toString.call(value)
      : String(value);

/** Throws unless `value` is an amount. `what` starts the message. */
export function readAmount(value: unknown, what: string): number {
  const amount = typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
  const fail = (cause: string): never => {
    throw new RangeError(`${what} must ${cause}, but is ${quoted(value)}.`);
  };
  if (typeof amount === 'bigint') return fail('be a number and not a bigint');
  if (typeof amount !== 'number') return fail('be a whole number or a string of digits');
  if (amount < 0) fail('not be negative');
  if (amount > Number.MAX_SAFE_INTEGER) fail('be below 2^53');
  if (!Number.isInteger(amount)) fail('be a whole number');
  // -0 would be shown with its sign.
  return amount + 0;
}

/** A checked, frozen copy. */
export function readAmounts(amounts: unknown, what: string): Amounts {
  // A Map or a promise has no entries of its own, and as a cost would make the item free.
  if (Object.prototype.toString.call(amounts) !== '[object Object]')
    throw new TypeError(`The ${what} must be a plain object such as { gold: 10 }, but is ${quoted(amounts)}.`);
  const entries = Object.entries(amounts as object).map(([currency, amount]) => [
    currency,
    readAmount(amount, `The ${what} of "${currency}"`),
  ]);
  return Object.freeze(Object.fromEntries(entries));
}
