import { writeFileSync } from 'node:fs';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { emulateMediaPlugin, setViewportPlugin } from '@web/test-runner-commands/plugins';
import { manifestPlugin } from '../manifest/manifest-plugin.mjs';
import { themesPlugin } from '../themes/themes-plugin.mjs';
import { bundlePlugin, serveBundles } from './bundle-plugin.mjs';
import { launchers } from './launchers.mjs';
import { freePort, LOOPBACK, loopbackPlugin } from './loopback.mjs';
import { failureLine, recordTime } from './times.mjs';
import { userPlugin } from './user-plugin.mjs';

const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);

function failuresOf({ testFile, errors, testResults }) {
  const failed = testsOf(testResults).filter(({ error }) => error);
  return [...errors.map((error) => ({ name: 'the page', error })), ...failed].map(({ name, error }) =>
    failureLine(testFile, name, error),
  );
}

/** Writes the totals and the failures for scripts/test.mjs. */
const totalsReporter = {
  stop({ sessions }) {
    if (!process.env.TEST_REPORT) return;
    // A test that `--grep` leaves out is listed too, with no outcome.
    const counts = (test) => !process.env.TEST_GREP || test.passed || test.error;
    const tests = sessions.flatMap((page) => testsOf(page.testResults)).filter(counts);
    const passed = tests.filter((test) => test.passed).length;
    const skipped = tests.filter((test) => test.skipped).length;
    const broken = sessions.filter((page) => page.errors.length > 0).length;
    const failed = tests.length - passed - skipped + broken;
    const totals = `# pass ${passed}\n# fail ${failed}\n# skipped ${skipped}\n`;
    writeFileSync(process.env.TEST_REPORT, totals + sessions.flatMap(failuresOf).join(''));
  },
};

const timesReporter = {
  start({ sessions }) {
    // The first file may be under way already.
    const started = new Map([...sessions.all()].map(({ id }) => [id, performance.now()]));
    sessions.on('session-status-updated', ({ id, status, testFile, browser }) => {
      if (status === 'INITIALIZING') started.set(id, performance.now());
      if (status === 'FINISHED') recordTime(testFile, browser.name, performance.now() - started.get(id));
    });
  },
};

const files = process.argv.filter((each) => each.endsWith('.browser.test.ts'));

export default {
  hostname: LOOPBACK,
  port: await freePort(),
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // Real input needs the page to be in front. A pool of browsers sets a number of its own.
  concurrency: 1,
  browsers: [launchers[process.env.TEST_RUNTIME](files.length)],
  // Other runners write to the same terminal.
  staticLogging: true,
  plugins: [
    loopbackPlugin,
    bundlePlugin,
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
    userPlugin,
    manifestPlugin,
    themesPlugin,
    emulateMediaPlugin(),
    setViewportPlugin(),
  ],
  reporters: [defaultReporter({ reportTestProgress: false }), totalsReporter, timesReporter],
  middleware: [
    // Tests of missing files ask for URLs with "missing" in them.
    (context, next) => (context.path.includes('missing') ? void (context.status = 410) : next()),
    // Under /copy/ the same files are other modules: a second copy of the kit, of Lit or of pixi.
    (context, next) => ((context.url = context.url.replace(/^\/copy\//, '/')), next()),
    serveBundles,
  ],
  testFramework: { config: { timeout: 90_000, grep: process.env.TEST_GREP } },
  testsFinishTimeout: 3_600_000,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
};
