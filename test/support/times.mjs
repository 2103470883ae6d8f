// Records how long each test file takes, as soon as it ends, and what failed.
import { appendFileSync, readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';

export const TIMES_FILE = 'test-times.log';

export function recordTime(file, runtime, milliseconds) {
  const seconds = (milliseconds / 1000).toFixed(1).padStart(6);
  appendFileSync(TIMES_FILE, `${seconds} s  ${runtime.padEnd(8)}  ${relative('.', file)}\n`);
}

export function slowestFiles(count) {
  const lines = readFileSync(TIMES_FILE, { encoding: 'utf8', flag: 'a+' }).split('\n').filter(Boolean);
  return lines.sort((a, b) => parseFloat(b) - parseFloat(a)).slice(0, count);
}

/** One line for the end of a run, where it is seen even if the log before it is cut. */
export function failureLine(file, name, error) {
  const place = error.stack?.match(/test\/[\w/.-]+\.ts:\d+/)?.[0] ?? relative('.', file);
  return `# failure ${place}: ${name}: ${String(error.message).replaceAll(/\s+/g, ' ').slice(0, 400)}\n`;
}

/** A reporter for Node's test runner, which completes each file as a test of that name. It passes the totals and the failures on. */
export default async function* nodeReporter(events) {
  for await (const { type, data } of events) {
    const isFile = type === 'test:complete' && resolve(data.name) === data.file;
    if (isFile) recordTime(data.file, 'Node', data.details.duration_ms);
    if (type === 'test:fail' && data.details.error.failureType !== 'subtestsFailed')
      yield failureLine(data.file, data.name, data.details.error.cause ?? data.details.error);
    if (type === 'test:diagnostic' && data.nesting === 0) yield `# ${data.message}\n`;
  }
}
