import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

const SCRIPT = `
  import * as kit from './components/index.ts';
  import { createManifest } from './scripts/manifest/manifest.mjs';
  console.log(JSON.stringify(createManifest(kit)));`;

let manifest;

/** Serves the manifest of the source as it is now, so that a browser test needs no build. */
export const manifestPlugin = {
  name: 'manifest',
  async serve({ path }) {
    if (path !== '/custom-elements.json') return undefined;
    // In a process of its own. Here it would block the server for seconds, and with it every browser's input.
    const nodeArguments = ['--import', 'tsx', '--input-type=module', '--eval', SCRIPT];
    manifest ??= promisify(execFile)(process.execPath, nodeArguments, { maxBuffer: Infinity });
    return (await manifest).stdout;
  },
};
