// Input for the readers that is nearly right, which gets further into them than noise does.
import assert from 'node:assert/strict';
import fc from 'fast-check';

const nested = (depth, wrap) => Array.from({ length: depth }).reduce(wrap, 0);

const oddNumbers = [0, -0, -1, 0.5, 1e-9, 5e-324, 1e9, 2 ** 32, 2 ** 53, 1e308, -1e308, NaN, Infinity, -Infinity];
const oddTexts = ['', ' ', '1', 'NaN', '__proto__', 'constructor', 'toString', 'length', '<b>', '/', '\ud800'];
const oddValue = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(...oddNumbers) },
  { weight: 3, arbitrary: fc.constantFrom(...oddTexts, 'x'.repeat(10_000)) },
  { weight: 4, arbitrary: fc.constantFrom(null, true, false, [], {}, [null], [[]], { type: {} }, { toString: 1 }) },
  { weight: 2, arbitrary: fc.jsonValue({ maxDepth: 2 }) },
  {
    weight: 1,
    arbitrary: fc.constantFrom(
      nested(150, (inner) => [inner]),
      nested(150, (a) => ({ a })),
    ),
  },
);

const isContainer = (value) => typeof value === 'object' && value !== null;

/** Every `[container, key]` inside a value. */
const placesIn = (value) =>
  isContainer(value) ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]) : [];

/** Unlike an assignment, this makes a `__proto__` key as `JSON.parse` does. */
const put = (container, key, value) =>
  Object.defineProperty(container, key, { value, enumerable: true, writable: true, configurable: true });

const changes = {
  replace: (container, key, odd) => put(container, key, odd),
  remove: (container, key) => (Array.isArray(container) ? container.splice(key, 1) : delete container[key]),
  borrow: (container, key, _, other) => put(container, key, other),
  add: (container, key, odd, other) =>
    Array.isArray(container)
      ? container.push(structuredClone(container[key]))
      : put(container, typeof odd === 'string' ? odd : '__proto__', other),
};

/** One of these values with up to four parts replaced, removed, repeated, or taken from elsewhere in it. */
export function mutated(...values) {
  const change = fc.tuple(
    fc.constantFrom('replace', 'replace', 'remove', 'borrow', 'add'),
    fc.nat(),
    fc.nat(),
    oddValue,
  );
  return fc
    .tuple(fc.constantFrom(...values), fc.array(change, { minLength: 1, maxLength: 4 }))
    .map(([value, steps]) => {
      const root = [structuredClone(value)];
      for (const [name, here, there, odd] of steps) {
        const places = placesIn(root);
        if (places.length === 0) break;
        const [container, key] = places[there % places.length];
        changes[name](...places[here % places.length], structuredClone(odd), structuredClone(container[key]));
      }
      return root[0];
    });
}

const oddPiece = fc.oneof(
  fc.constantFrom(...'{}[]()":,.-+*/^\\ \t\r\n\0\u00a0\ufeff', '//', '/*', '*/', '1e999', '0', '٣', ...oddTexts),
  fc.constantFrom(...'[({-9 ', '{"a":').map((piece) => piece.repeat(20_000)),
  fc.string({ unit: 'binary', maxLength: 4 }),
);

/** One of these texts with up to four stretches cut out or typed over. */
export function garbled(...texts) {
  const edit = fc.tuple(fc.nat(), fc.nat(6), oddPiece);
  return fc.tuple(fc.constantFrom(...texts), fc.array(edit, { minLength: 1, maxLength: 4 })).map(([text, edits]) =>
    edits.reduce((sofar, [place, length, piece]) => {
      const at = place % (sofar.length + 1);
      return sofar.slice(0, at) + piece + sofar.slice(at + length);
    }, text),
  );
}

/** How the engine words an error that nobody meant to throw. */
const ACCIDENT =
  /Cannot (read|set|convert|destructure|use 'in'|mix|create property)|is not (a function|iterable|defined)|Maximum call stack|Invalid (array|typed array|string) length|Invalid count value|allocation failed|cannot be converted to a BigInt|circular structure|Reduce of empty|\[object Object\]/;

/** Fails on a message that names no cause. */
export function assertClear(message) {
  assert.ok(typeof message === 'string' && message.length > 0, 'an error has a message');
  assert.ok(!ACCIDENT.test(message), `an accident, not a message of ours: ${message.slice(0, 300)}`);
}

/** What `read` returns, or undefined when it refuses with a clear message. Any other error fails the test. */
export function resultOrClearError(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof assert.AssertionError || ACCIDENT.test(error?.message)) throw error;
    assertClear(error?.message);
    return undefined;
  }
}
