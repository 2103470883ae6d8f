import { expect } from 'chai';
import '../../../components/elements/toasts.js';
import { find, findAll, mount, part, record, textOf } from '../../support/page.js';
import { holdTime } from '../../support/time.js';

async function start() {
  const time = holdTime();
  const toasts = await mount('<gz-toasts></gz-toasts>');
  const spoken = [];
  const hear = (changes) =>
    changes.flatMap((change) => [...change.addedNodes]).filter((node) => node.localName === 'p');
  new MutationObserver((changes) => spoken.push(...hear(changes).map(textOf))).observe(find(toasts, '[role=log]'), {
    childList: true,
  });
  /** What is on show after this many seconds. */
  const after = async (seconds) => {
    await toasts.updateComplete;
    for (let step = 0; step <= seconds * 10; step++) time.step(step && 0.1);
    await toasts.updateComplete;
    return findAll(toasts, '[part=toast]').map(textOf);
  };
  return { toasts, time, spoken, after };
}

describe('<gz-toasts>', () => {
  it('shows three at once, gives the rest their turn, and speaks each once, as text', async () => {
    const { toasts, spoken, after } = await start();
    toasts.show('<b>One</b>', { duration: 1 });
    for (const text of ['Two', 'Three', 'Four']) toasts.show(text);
    expect(await after(0.5)).to.eql(['<b>One</b>', 'Two', 'Three']);
    expect(await after(1)).to.eql(['Two', 'Three', 'Four']);
    expect(await after(2)).to.eql(['Four']);
    expect([await after(1.5), spoken]).to.eql([[], ['<b>One</b>', 'Two', 'Three', 'Four']]);
  });

  it('counts the same key up, and starts its time again', async () => {
    const { toasts, spoken, after } = await start();
    for (let count = 0; count < 3; count++) {
      toasts.show('Arrow', { key: 'arrow', icon: '🏹' });
      await after(2);
    }
    expect([await after(0), spoken]).to.eql([['🏹 Arrow ×3'], ['Arrow']]);
  });

  it('keeps a toast through the time that its tab was hidden', async () => {
    const { toasts, time, after } = await start();
    toasts.show('Saved');
    await after(0);
    time.step(600);
    expect(await after(0)).to.eql(['Saved']);
  });

  it('shows a toast whose duration is bad, and refuses the one that is past the limit', async () => {
    const { toasts, after } = await start();
    const errors = record(toasts, 'gz-error');
    toasts.show('Slow', { duration: 3000 });
    const taken = Array.from({ length: 1003 }, (_, index) => toasts.show(`${index}`));
    expect([await after(0), taken.indexOf(false)]).to.eql([['Slow', '0', '1'], 1002]);
    expect(errors.map(({ message }) => message)).to.eql([
      'duration: 3000 cannot be used. Give a number from 0 to 300.',
      'show(): 1000 toasts are waiting already. Give toasts that repeat the same key.',
    ]);
    toasts.clear();
    expect([await after(0), part(toasts, 'error')]).to.eql([[], undefined]);
  });
});
