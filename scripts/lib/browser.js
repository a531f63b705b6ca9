// Finding a Chromium for the browser tests, or getting one. They are never skipped.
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
    which('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome') ??
    [...USUAL_PLACES, chromium.executablePath()].find(isProgram)
  );
}

export async function ensureBrowser() {
  const found = await findBrowser();
  if (found) return found;
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    say('Installing Debian’s chromium');
    run('apt-get', ['update']);
    run('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium', 'fonts-dejavu-core'], {
      ...process.env,
      DEBIAN_FRONTEND: 'noninteractive',
    });
  }
  if (!(await findBrowser())) {
    say('Installing Playwright’s Chromium');
    node('node_modules/playwright-core/cli.js', ['install', 'chromium']);
  }
  return (await findBrowser()) ?? fail('No Chrome or Chromium was found. Install one, or set CHROME_PATH.');
}
