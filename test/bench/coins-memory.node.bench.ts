// What a page holds after 10 bursts and after 1,000. They are bought ten at a time, and each is flown to its end.
import { buildSync } from 'esbuild';
import { serveToBrowser } from '../support/serve.mjs';

/** In kilobytes. One small object kept for each burst would pass it. */
const LIMIT = 16;

const script = `
  import './components/elements/buy-button.ts';
  import './components/elements/currency-counter.ts';
  import './components/elements/wallet.ts';
  import { steadyClock } from './test/bench/steady-clock.ts';

  const [counter, button] = document.querySelector('gz-wallet').children;
  const clock = steadyClock();
  const frame = (seconds) => new Promise((done) => requestAnimationFrame(done, clock.tick(seconds)));

  window.tenBursts = async () => {
    let coins = 0;
    const count = () => coins++;
    counter.addEventListener('gz-coin-arrive', count);
    for (let burst = 0; burst < 10; burst++) button.click();
    while (counter.shown < counter.value) await frame(0.6);
    counter.removeEventListener('gz-coin-arrive', count);
    if (coins !== 400) throw new Error('Some coins did not fly.');
  };

  window.rest = async () => {
    do await frame(1);
    while (counter.shadowRoot.querySelector('[part=float]'));
  };`;

const { outputFiles } = buildSync({
  stdin: { contents: script, resolveDir: process.cwd() },
  bundle: true,
  format: 'esm',
  target: 'es2022',
  write: false,
  ignoreAnnotations: true,
});
// The padding keeps the number of digits, and so of their wheels, the same.
const files = {
  '/shop.js': outputFiles[0].text,
  '/index.html': `<!doctype html><script type="module" src="shop.js"></script><gz-wallet>
    <gz-currency-counter pad="6"></gz-currency-counter><gz-buy-button reward="gold:500"></gz-buy-button></gz-wallet>`,
};

/** Kilobytes in a heap snapshot. The browser's own are compiled code and such things as its log of long frames. */
async function heapOf(page) {
  const devTools = await page.createCDPSession();
  const chunks = [];
  devTools.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await devTools.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = ['type', 'self_size'].map((name) => fields.indexOf(name));
  const heap = { objects: 0, browser: 0 };
  for (let at = 0; at < nodes.length; at += fields.length)
    heap[/code|native/.test(types[type][nodes[at + type]]) ? 'browser' : 'objects'] += nodes[at + size] / 1000;
  return heap;
}

const { browser, origin, close } = await serveToBrowser((path) => files[path], { width: 400, height: 300 });
try {
  const page = await browser.newPage();
  await page.goto(`${origin}/index.html`);
  async function measureAfter(bursts) {
    for (let done = 0; done < bursts; done += 10) await page.evaluate('tenBursts()');
    await page.evaluate('rest()');
    const heap = await heapOf(page);
    const { Nodes: nodes, JSEventListeners: listeners } = await page.metrics();
    return { ...heap, nodes, listeners };
  }
  const [early, late] = [await measureAfter(10), await measureAfter(990)];
  const missed = late.objects - early.objects > LIMIT || late.nodes > early.nodes || late.listeners > early.listeners;
  const change = (name) => `${Math.round(early[name])} to ${Math.round(late[name])}`;
  console.log(
    `from 10 bursts to 1,000: objects ${change('objects')} kB, nodes ${change('nodes')}, ` +
      `listeners ${change('listeners')}, the browser's own ${change('browser')} kB${missed ? ': MISSED' : ''}`,
  );
} finally {
  await close();
}
