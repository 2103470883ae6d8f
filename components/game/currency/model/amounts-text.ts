import { fault, say, type Wording } from '../../../core/model/message.js';
import { readAmount, readAmounts, UNSAFE, writeAmounts, type Amounts, type Sums } from './amounts.js';

/** Thousands set off by commas or underscores. A point is left out: 1.000 is one to some and a thousand to others. */
const GROUPED = /^[1-9]\d{0,2}([,_]\d{3})+$/;

/** Reads one amount from an attribute or a property. */
export function parseAmount(value: unknown, what: Wording, big?: boolean): bigint {
  const text = typeof value === 'string' ? value.trim() : '';
  return readAmount(GROUPED.test(text) ? text.replace(/\D/g, '') : text || value, what, big);
}

/**
 * Reads text such as `gold:1,000 gems:30`, or an object of amounts. Nothing at all is no amounts.
 * An amount that no number can hold comes out as a string of digits, for a wallet to take or to refuse.
 */
export function parseAmounts(value: unknown): Amounts<number | string> {
  const sums = typeof value === 'string' ? parseList(value) : readAmounts(value ?? {}, 'amount', true);
  return Object.freeze(writeAmounts(sums, (amount) => (amount < UNSAFE ? Number(amount) : String(amount))));
}

function parseList(value: string): Sums {
  const amounts: Sums = new Map();
  // A comma before a digit belongs to the number, so that a faulty number is refused whole.
  const pairs = value
    .split(':')
    .map((piece) => piece.trim())
    .join(':')
    .split(/[\s;]|,(?!\d)/);
  for (const pair of pairs.filter(Boolean)) {
    const [, currency, amount] = /^([^:,"'{}]+):(.*)$/.exec(pair) ?? [];
    if (!currency)
      throw fault(
        SyntaxError,
        say('"{pair}" in "{text}" is not a currency with its amount, like gold:1000.', { pair, text: value }),
      );
    if (amounts.has(currency))
      throw fault(SyntaxError, say('"{text}" names "{currency}" twice.', { text: value, currency }));
    amounts.set(currency, parseAmount(amount, say('The amount of "{currency}"', { currency }), true));
  }
  return amounts;
}
