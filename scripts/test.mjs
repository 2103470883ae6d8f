// Runs every test, or those whose path contains one of the arguments: `npm test -- camera wallet`.
// `BROWSERS=firefox` chooses where the elements are tested.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { TIMES_FILE } from '../test/support/times.mjs';
import { chosenBrowsers, findBrowser } from './browsers.mjs';
import { buildIfStale } from './build-if-stale.mjs';

/** A reader that runs away on some input then fails its test, where it might have got by in a large heap. */
const HEAP_MEGABYTES = 512;

const filters = process.argv.slice(2);
const files = readdirSync('test', { recursive: true })
  .map((file) => `test/${file.replaceAll('\\', '/')}`)
  .filter((file) => filters.length === 0 || filters.some((filter) => file.includes(filter)))
  .sort();
const nodeFiles = files.filter((file) => file.endsWith('.node.test.ts'));
const browserFiles = files.filter((file) => file.endsWith('.browser.test.ts'));

try {
  // Some tests in Node start Chromium themselves.
  if (nodeFiles.length > 0) findBrowser('chromium');
  if (browserFiles.length > 0) chosenBrowsers.forEach(findBrowser);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

// Tests of the packed kit and of Storybook run side by side, so none of them may rebuild dist/ under another.
if (nodeFiles.some((file) => /installed\.js|dist\//.test(readFileSync(file, 'utf8')))) buildIfStale();

rmSync(TIMES_FILE, { force: true });
const folder = mkdtempSync(join(tmpdir(), 'gizmokit-test-'));
const total = { passed: 0, failed: 0, skipped: 0 };

/** Runs a test runner that writes `# pass N`, `# fail N` and `# skipped N` lines to `report`. */
function run(report, nodeArguments) {
  const { status } = spawnSync(process.execPath, nodeArguments, {
    stdio: 'inherit',
    env: { ...process.env, TEST_REPORT: report },
  });
  const text = readFileSync(report, { encoding: 'utf8', flag: 'a+' });
  const count = (word) => Number(text.match(new RegExp(`^# ${word} (\\d+)$`, 'm'))?.[1] ?? 0);
  total.passed += count('pass');
  total.skipped += count('skipped');
  // A runner that dies before it reports still counts as a failure.
  total.failed += count('fail') + count('cancelled') || (status === 0 ? 0 : 1);
}

if (nodeFiles.length > 0) {
  const report = join(folder, 'node.tap');
  const reporters = [
    '--test-reporter=spec',
    '--test-reporter-destination=stdout',
    '--test-reporter=./test/support/times.mjs',
    `--test-reporter-destination=${report}`,
  ];
  run(report, [
    `--max-old-space-size=${HEAP_MEGABYTES}`,
    '--import',
    'tsx',
    '--test',
    `--test-concurrency=${availableParallelism()}`,
    ...reporters,
    ...nodeFiles,
  ]);
}
if (browserFiles.length > 0) {
  const runner = 'node_modules/@web/test-runner/dist/bin.js';
  run(join(folder, 'browser.tap'), [runner, ...browserFiles, '--config', 'test/support/web-test-runner.config.mjs']);
}
rmSync(folder, { recursive: true });

console.log(`${total.passed} passed, ${total.failed} failed, ${total.skipped} skipped`);
process.exit(total.failed > 0 || total.passed === 0 ? 1 : 0);
