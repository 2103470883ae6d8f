import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { Launcher } from 'chrome-launcher';

export const chromeArguments = [
  // WebGL on a machine with no GPU.
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  // Chromium refuses to start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

function installedChrome() {
  try {
    return Launcher.getFirstInstallation();
  } catch {
    // On Linux, chrome-launcher throws when it finds nothing.
    return undefined;
  }
}

function installDebianChromium() {
  if (!existsSync('/etc/debian_version')) return;
  const sudo = process.getuid() === 0 ? '' : 'sudo -n ';
  spawnSync(`${sudo}apt-get update -qq && ${sudo}apt-get install -y -qq chromium`, { shell: true, stdio: 'inherit' });
}

/** The path of a Chrome or Chromium, installed first if need be. Throws one line that says what to install. */
export function findChrome() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, but there is no such file.`);
  if (chosen) return chosen;
  if (!installedChrome()) installDebianChromium();
  const found = installedChrome();
  if (!found) throw new Error('Install Chrome or Chromium, or set CHROME_PATH to one, and run the tests again.');
  return found;
}
