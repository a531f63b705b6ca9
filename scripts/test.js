// Every test: the core natively, then the library, the command and the page as they are built into dist/.
import { ensureBrowser, ensureFirefox } from './lib/browser.js';
import { node, nodeInBackground, say } from './lib/process.js';
import { toolchain } from './lib/toolchain.js';

// Linking, bundling, fuzzing and installing each leave cores idle, so the two builds run side by side.
toolchain();
const native = nodeInBackground('scripts/test-native.js');
node('scripts/build.js');
const browser = await ensureBrowser();
ensureFirefox();
await native;

say(`Testing the library, the command and the page, in ${browser}`);
node('node_modules/vitest/vitest.mjs', ['run', ...process.argv.slice(2)], { ...process.env, CHROME_PATH: browser });
