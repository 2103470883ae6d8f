import { afterTest } from '../support/page.js';

/** Calls `spy` with the result and the arguments of each call of a method, for the rest of the test. */
function spyOn(owner, name, spy) {
  const original = owner[name];
  owner[name] = function (...parameters) {
    const result = original.apply(this ?? window, parameters);
    spy.call(this ?? window, result, ...parameters);
    return result;
  };
  afterTest(() => (owner[name] = original));
}

/** Keeps track of the observers, intervals and page-wide listeners that start from now on. */
export function watchResources() {
  let listeners = [];
  const held = new Map();
  const captures = (options) => Boolean(options === true || options?.capture);

  spyOn(console, 'warn', (_, ...words) => held.set(words, `a warning: ${words.join(' ')}`));
  spyOn(window, 'setInterval', (id) => held.set(id, 'an interval'));
  spyOn(window, 'clearInterval', (_, id) => held.delete(id));
  for (const type of [MutationObserver, ResizeObserver, IntersectionObserver]) {
    spyOn(type.prototype, 'observe', function () {
      held.set(this, `a ${type.name}`);
    });
    spyOn(type.prototype, 'disconnect', function () {
      held.delete(this);
    });
  }
  spyOn(EventTarget.prototype, 'addEventListener', function (_, type, listener, options) {
    const outlives = !(this instanceof Node) || this === document || this === document.documentElement;
    if (outlives && !(this instanceof AbortSignal)) listeners.push({ target: this, type, listener, options });
  });
  spyOn(EventTarget.prototype, 'removeEventListener', function (_, type, listener, options) {
    const same = (each) => each.target === this && each.type === type && each.listener === listener;
    listeners = listeners.filter((each) => !same(each) || captures(each.options) !== captures(options));
  });

  return {
    leftOver: () => [
      ...held.values(),
      ...listeners.filter(({ options }) => !options?.signal?.aborted).map(({ type }) => `a ${type} listener`),
    ],
  };
}
