// The core's own tests under ASan and UBSan, and a short seeded run of each fuzzer.
import { buildPreset } from './lib/cmake.js';
import { node, root, run, say } from './lib/process.js';

say('Compiling the core natively, with its tests and fuzzers');
buildPreset('native');
run(`${root}/build/native/core_tests`, ['--gtest_brief=1']);
node('scripts/fuzz.js', ['--brief']);
