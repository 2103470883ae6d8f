// `npm run bench -- [words] [--scale 10]` measures the kit beside its peers, in the files whose name has one of the words.
//
// A `*.browser.bench.ts` exports a list of rows: `{ name, size, peerName, limit, frames?, ours, peer? }`. `ours` and `peer`
// take the size, set up an empty page, and resolve to `{ frame(index), check() }`. Only the frames are timed: 40, unless
// the row says otherwise. `check` throws unless the work was really done. A `*.node.bench.ts` prints its own figures.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { serveToBrowser } from '../support/serve.mjs';

const RUNS = 3;
const PAGE = '<!doctype html><html lang="en"><link rel="icon" href="data:,"><body style="margin: 0">';

const { values, positionals } = parseArgs({
  options: { scale: { type: 'string', default: '1' } },
  allowPositionals: true,
});
const scale = Number(values.scale);
const sizeOf = ({ size, maxSize = Infinity }) => Math.min(size * scale, maxSize);
const filesOf = (kind) =>
  readdirSync('test/bench')
    .filter((file) => file.endsWith(`.${kind}.bench.ts`))
    .filter((file) => positionals.length === 0 || positionals.some((word) => file.includes(word)));

const { outputFiles } = await build({
  entryPoints: filesOf('browser').map((file) => `test/bench/${file}`),
  outdir: '/',
  bundle: true,
  splitting: true,
  format: 'esm',
  target: 'es2022',
  write: false,
});
const served = new Map([
  ['/index.html', PAGE],
  ...outputFiles.map(({ path, text }) => [path.replace(/^.*[\\/]/, '/'), text]),
]);
const { browser, origin, close } = await serveToBrowser((path) => served.get(path) ?? readFile(`stories${path}`));

async function withRows(file, use) {
  const page = await browser.newPage();
  try {
    await page.goto(`${origin}/index.html`);
    await page.evaluate(
      `import('/${file.replace(/ts$/, 'js')}').then((module) => void (window.rows = module.default))`,
    );
    return await use(page);
  } finally {
    await page.close();
  }
}

/** Main-thread milliseconds for one frame, in thread time so that a busy machine counts for little, and heap megabytes. */
async function measure(page, index, side, row) {
  const { frames = 40 } = row;
  const devTools = await page.createCDPSession();
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const metric = async (name) =>
    (await devTools.send('Performance.getMetrics')).metrics.find((each) => each.name === name).value;
  await page.evaluate(`(async () => {
    window.painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    window.scenario = await rows[${index}].${side}(${sizeOf(row)});
    await painted();
  })()`);
  await devTools.send('HeapProfiler.collectGarbage');
  const start = await metric('TaskDuration');
  await page.evaluate(`(async () => {
    for (let frame = 0; frame < ${frames}; frame++) {
      await scenario.frame(frame);
      await painted();
    }
  })()`);
  const time = (((await metric('TaskDuration')) - start) * 1000) / frames;
  await page.evaluate('scenario.check()');
  await devTools.send('HeapProfiler.collectGarbage');
  return { time, heap: (await metric('JSHeapUsedSize')) / 1e6 };
}

async function median(file, index, side, row) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await withRows(file, (page) => measure(page, index, side, row)));
  return runs.sort((a, b) => a.time - b.time)[Math.floor(RUNS / 2)];
}

try {
  for (const file of filesOf('browser')) {
    const rows = await withRows(file, (page) => page.evaluate('rows.map(({ ours, peer, ...row }) => row)'));
    for (const [index, row] of rows.entries()) {
      const ours = await median(file, index, 'ours', row);
      let line = `${row.name} (${sizeOf(row).toLocaleString('en')}): ${ours.time.toFixed(2)} ms, ${ours.heap.toFixed(1)} MB`;
      // The limits are for the stated size. A larger one is compared with that of our own.
      if (row.peerName && scale === 1) {
        const peer = await median(file, index, 'peer', row);
        const ratio = ours.time / peer.time;
        line += `; ${row.peerName} ${peer.time.toFixed(2)} ms; ${ratio.toFixed(3)}x, limit ${row.limit}x`;
        if (ratio > row.limit) line += ': MISSED';
      }
      console.log(line);
    }
  }
} finally {
  await close();
}

for (const file of filesOf('node')) {
  const { status } = spawnSync(process.execPath, ['--expose-gc', '--import', 'tsx', `test/bench/${file}`], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
