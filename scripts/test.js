// Every test: the core natively under ASan and UBSan, a short seeded run of each fuzzer, then the
// library, the command and the page as they are built into dist/.
import { ensureBrowser, ensureFirefox } from './lib/browser.js';
import { buildPreset } from './lib/cmake.js';
import { node, root, run, say } from './lib/process.js';

node('scripts/build.js');
const browser = await ensureBrowser();
ensureFirefox();

say('Compiling the core natively, with its tests and fuzzers');
buildPreset('native');
run(`${root}/build/native/core_tests`, ['--gtest_brief=1']);
node('scripts/fuzz.js', ['--brief']);

say(`Testing the library, the command and the page, in ${browser}`);
node('node_modules/vitest/vitest.mjs', ['run', ...process.argv.slice(2)], { ...process.env, CHROME_PATH: browser });
