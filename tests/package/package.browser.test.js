// The tarball, installed in an empty folder and used as its users would.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createServer } from 'vite';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { coverage, difference } from '../support/browser.js';
import { example, root, scratch } from '../support/files.js';
import { installInto } from '../support/project.js';
import { serveFiles } from '../support/serve.js';
import { useSite } from '../support/site.js';

const openPage = useSite();
const SKETCH = 'interleaved\nPOSITION\n0 0 0\n1 0 0\n0 1 0\nTEXCOORD_0\n0 0\n1 0\n0 1';
const top = scratch()({
  'model.glb': example('teapot-interleaved'),
  'public/pot.glb': example('teapot-meshopt'),
  'index.html':
    '<script type="module" src="main.js"></script><accessor-lens src="pot.glb" as="byteStride=6"></accessor-lens>',
  'example.html':
    '<script type="module" src="main.js"></script><accessor-lens src="example:teapot-draco" as="byteStride=8"></accessor-lens>',
  'library.ts': `import { open, type Reading } from 'accessor-lens';
    for (const name of ['teapot-packed', 'teapot-meshopt', 'teapot-draco']) {
      const reading: Reading = await (await open('example:' + name)).read(1, { rows: 2 });
      console.log(reading.values.length);
    }`,
  'main.js': "import 'accessor-lens/element';",
  'types.ts': `import { open } from 'accessor-lens';
    import 'accessor-lens/element';
    const lens = document.createElement('accessor-lens');
    lens.addEventListener('lens-change', ({ detail }) => detail.camera.yaw.toFixed());
    const model = await open(await lens.link({ maxLength: 8000 }));
    lens.overrides = model.view.overrides;
    for (const { accessor, fix } of await model.diagnose()) await model.read(accessor, { as: fix });
    // @ts-expect-error
    lens.theme = 'sepia';
    // @ts-expect-error
    (await model.read(0)).rule.stride;`,
  '.vitepress/config.js': `export default { base: '/docs/', srcDir: 'pages', vite: { optimizeDeps: { exclude: ['accessor-lens'] } }, vue: { template: { compilerOptions: { isCustomElement: (tag) => tag === 'accessor-lens' } } } };`,
  '.vitepress/theme/index.js': `import 'accessor-lens/element';\nexport { default } from 'vitepress/theme';`,
  'pages/index.md':
    '# Strides\n\n<accessor-lens src="pot.glb" as="byteStride=6" panels="view rule"></accessor-lens>\n\n[Next](quad)',
  'pages/quad.md':
    '# Quad\n\n<accessor-lens src="example:quad" panels="view values"></accessor-lens>\n\n[Typed](typed)',
  'pages/typed.md': `# Typed\n\n<accessor-lens as="byteStride=12" panels="view bytes" sketch="\n${SKETCH}"></accessor-lens>\n\n![Its bytes](./typed.svg)`,
  'typed.txt': SKETCH,
  'pages/public/pot.glb': example('teapot-meshopt'),
});
let packed;
beforeAll(() => {
  packed = installInto(top, 'vitepress', 'vue');
  run(
    'npx',
    '--no-install',
    'accessor-lens',
    ...'figure typed.txt --as byteStride=12 --out pages/typed.svg'.split(' '),
  );
});

function run(command, ...args) {
  const { status, stdout, stderr } = spawnSync(command, args, {
    cwd: top,
    encoding: 'utf8',
    env: { ...process.env, NODE_ENV: 'production' },
  });
  return { status, output: stdout + stderr };
}
const tool = (path, ...args) => run(process.execPath, join(root, 'node_modules', path), ...args);

async function expectWreck(lens) {
  const { declared, yours } = await lens.views();
  expect(Math.min(coverage(declared), difference(declared, yours))).toBeGreaterThan(0.05);
  expect(lens.page.workers()).toHaveLength(1);
}

test('it has the site, and no source', () => {
  expect(packed).toEqual(
    expect.arrayContaining(['dist/index.html', 'dist/lessons/index.html', 'dist/accessor-lens.js', 'dist/NOTICES.txt']),
  );
  expect(packed.filter((path) => /^(src|tests|web|build)\//.test(path))).toEqual([]);
});

test('its command serves the page with a file open', async () => {
  const child = spawn(join(top, 'node_modules/.bin/accessor-lens'), ['model.glb', '--port', '0'], { cwd: top });
  onTestFinished(() => void child.kill());
  const lens = await openPage({ url: /http\S+/.exec(await once(child.stdout, 'data'))[0] });
  expect(await lens.text('lens-outline h2')).toBe('model.glb');
  expect(coverage((await lens.views()).declared)).toBeGreaterThan(0.05);
});

test.each([
  ['inspect model.glb', 'POSITION=0'],
  ['check model.glb', 'No problems'],
  ['read model.glb --accessor 0 --as byteStride=12 --rows 1', 'byteStride=12 (yours)'],
  ['diagnose model.glb --repair mended.glb', 'Wrote mended.glb'],
  ['explain model.glb 91.1 92.2 93.3 94.4 95.5 96.6', 'No reading'],
  ['link model.glb', '#v1.'],
])('npx accessor-lens %s', (line, words) => {
  const result = run('npx', '--no-install', 'accessor-lens', ...line.split(' '));
  expect(result).toEqual({ status: 0, output: expect.stringContaining(words) });
});

const STRICT = ['--strict', '--module', 'nodenext', '--target', 'es2022'];

test('a program in strict TypeScript compiles, and runs in Node with both codecs', () => {
  expect(tool('typescript/bin/tsc', ...STRICT, 'library.ts')).toEqual({ status: 0, output: '' });
  expect(run(process.execPath, 'library.js')).toEqual({ status: 0, output: '6\n6\n6\n' });
});

test('the types of the library and the element check', () => {
  expect(tool('typescript/bin/tsc', ...STRICT, '--noEmit', 'types.ts')).toEqual({ status: 0, output: '' });
});

test('the element works in a Vite app', async () => {
  expect(tool('vite/bin/vite.js', 'build')).toMatchObject({ status: 0 });
  const { origin } = await serveFiles({}, { folder: join(top, 'dist') });
  const lens = await openPage({ url: `${origin}/` });
  await expectWreck(lens);
  await expect.poll(() => lens.text('lens-verdict .line')).toMatch(/No fault found/);
});

test('and in Vite’s development server, with an example', async () => {
  const options = { optimizeDeps: { entries: ['example.html'] }, server: { host: '127.0.0.1', port: 0, watch: null } };
  const server = await (await createServer({ root: top, logLevel: 'silent', ...options })).listen();
  onTestFinished(() => server.close());
  await expectWreck(await openPage({ url: `${server.resolvedUrls.local[0]}example.html` }));
});

test('and in a VitePress site, through server-side rendering and navigation', async () => {
  expect(tool('vitepress/bin/vitepress.js', 'build')).toMatchObject({ status: 0 });
  const { origin } = await serveFiles({}, { folder: join(top, '.vitepress/dist'), mount: '/docs/' });
  const lens = await openPage({ url: `${origin}/docs/` });
  await expectWreck(lens);
  await expect.poll(() => lens.text('.sentence')).toMatch(/You step 6 bytes/);
  const { detail } = await lens.outcomeOf(() => lens.page.getByRole('link', { name: 'Next' }).click());
  expect(detail.name).toBe('quad.glb');
  await expect.poll(() => lens.text('td')).toContain('-1');

  const typed = await lens.outcomeOf(() => lens.page.getByRole('link', { name: 'Typed' }).click());
  expect(typed.detail).toMatchObject({ name: 'sketch.txt', overrides: [{ accessor: 0, as: { byteStride: 12 } }] });
  await expectWreck(lens);
  await expect
    .poll(() => lens.page.getByAltText('Its bytes').evaluate((image) => image.naturalWidth))
    .toBeGreaterThan(400);
}, 240_000);

test('and in its development server', async () => {
  const args = ['node_modules/vitepress/bin/vitepress.js', 'dev', '--host', '127.0.0.1', '--port', '0'];
  const child = spawn(process.execPath, args, {
    cwd: top,
    env: { ...process.env, NODE_ENV: 'development', NO_COLOR: '1' },
  });
  onTestFinished(() => void child.kill());
  let output = '';
  child.stdout.on('data', (text) => {
    output += text;
  });
  await expect.poll(() => output).toMatch(/http\S+\/docs\//);
  await expectWreck(await openPage({ url: /http\S+/.exec(output)[0] }));
});
