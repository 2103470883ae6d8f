// Records how long each test file takes, as soon as it ends.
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

/** A reporter for Node's test runner, which completes each file as a test of that name. It passes the totals on. */
export default async function* nodeReporter(events) {
  for await (const { type, data } of events) {
    const isFile = type === 'test:complete' && resolve(data.name) === data.file;
    if (isFile) recordTime(data.file, 'Node', data.details.duration_ms);
    if (type === 'test:diagnostic' && data.nesting === 0) yield `# ${data.message}\n`;
  }
}
