// Finding the browsers for the tests, or getting them. The tests in Chromium are never skipped.
import { existsSync } from 'node:fs';
import { fail, isProgram, node, run, say, which } from './process.js';

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/opt/google/chrome/chrome',
  '/snap/bin/chromium',
];

export async function findBrowser() {
  const setting = process.env.CHROME_PATH;
  if (setting) return isProgram(setting) ? setting : fail(`CHROME_PATH is ${setting}, which is not a program.`);
  const { chromium } = await import('playwright-core');
  return (
    // The shell has no interface of its own to start for each test.
    which(
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
      'chrome',
    ) ?? [...USUAL_PLACES, chromium.executablePath()].find(isProgram)
  );
}

/** @param {string[]} packages */
function installOnDebian(...packages) {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return;
  say(`Installing Debian’s ${packages[0]}`);
  run('apt-get', ['update']);
  run('apt-get', ['install', '--yes', '--no-install-recommends', ...packages], {
    ...process.env,
    DEBIAN_FRONTEND: 'noninteractive',
  });
}

/** On Linux, Firefox has WebGL only with an X server, even when it is headless. */
export const needsXvfb = process.platform === 'linux' && !process.env.DISPLAY;

export function findFirefox() {
  if (needsXvfb && !which('Xvfb')) return undefined;
  return which('firefox-esr', 'firefox') ?? ['/Applications/Firefox.app/Contents/MacOS/firefox'].find(isProgram);
}

export function ensureFirefox() {
  if (!findFirefox()) installOnDebian('firefox-esr', 'xvfb', 'libegl1', 'libgl1', 'libgl1-mesa-dri');
}

export async function ensureBrowser() {
  const found = await findBrowser();
  if (found) return found;
  installOnDebian('chromium-headless-shell', 'fonts-dejavu-core');
  if (!(await findBrowser())) {
    say('Installing Playwright’s Chromium');
    node('node_modules/playwright-core/cli.js', ['install', 'chromium']);
  }
  return (await findBrowser()) ?? fail('No Chrome or Chromium was found. Install one, or set CHROME_PATH.');
}
