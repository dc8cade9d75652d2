import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findChromium() {
  const elsewhere = [...USUAL_PLACES, chromium.executablePath()];
  return process.env.CHROMIUM_PATH || findOnPath(NAMES) || elsewhere.find(existsSync);
}

export function installChromium() {
  const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' });
  const asRoot = process.getuid?.() === 0 ? '' : 'sudo -n ';
  if (existsSync('/etc/debian_version')) {
    run(`${asRoot}apt-get update && ${asRoot}apt-get install -y chromium`);
  }
  if (!findChromium()) run('npx playwright install chromium');
  return findChromium();
}

const FEATURES_OFF = [
  // Hidden addresses need multicast, which containers often lack.
  'WebRtcHideLocalIpsWithMdns',
  // Each window loads these two pages for its address bar, at two seconds of CPU, even headless.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
];

export const launchOptions = {
  executablePath: findChromium(),
  args: [
    `--disable-features=${FEATURES_OFF.join()}`,
    // No test may reach a public host, whatever a config says.
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.*, EXCLUDE 10.*, EXCLUDE 172.*, EXCLUDE 192.168.*',
  ],
};

/** The same engine without its windows, where it is installed. A new device costs half as much. */
export const quickLaunchOptions = {
  // Left to itself the shell rounds each letter's width, which a real browser doesn't.
  args: [...launchOptions.args, '--font-render-hinting=slight'],
  executablePath:
    process.env.CHROMIUM_PATH ||
    findOnPath(['chromium-headless-shell']) ||
    launchOptions.executablePath,
};
