// The tarball, installed in an empty folder, and the examples in the docs, run there.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { coverage, difference } from '../support/browser.js';
import { example, root, scratch } from '../support/files.js';
import { installInto } from '../support/project.js';
import { serveFiles } from '../support/serve.js';
import { useSite } from '../support/site.js';

const openPage = useSite();
const top = scratch()({
  'model.glb': example('teapot-interleaved'),
  'public/pot.glb': example('teapot-meshopt'),
  'index.html':
    '<script type="module" src="main.js"></script><accessor-lens src="pot.glb" as="byteStride=6"></accessor-lens>',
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
  '.vitepress/config.js': `export default { base: '/docs/', srcDir: 'pages', vue: { template: { compilerOptions: { isCustomElement: (tag) => tag === 'accessor-lens' } } } };`,
  '.vitepress/theme/index.js': `import 'accessor-lens/element';\nexport { default } from 'vitepress/theme';`,
  'pages/index.md':
    '# Strides\n\n<accessor-lens src="pot.glb" as="byteStride=6" panels="view rule"></accessor-lens>\n\n[Next](quad)',
  'pages/quad.md': '# Quad\n\n<accessor-lens src="example:quad" panels="view values"></accessor-lens>',
  'pages/public/pot.glb': example('teapot-meshopt'),
});
let packed;
beforeAll(() => {
  packed = installInto(top, 'vitepress', 'vue');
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
}

/** The fenced blocks of one language in the README and the docs, as [page, code]. */
const blocks = (language) =>
  ['README.md', ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`)]
    .filter((path) => path.endsWith('.md'))
    .flatMap((path) =>
      Array.from(readFileSync(join(root, path), 'utf8').matchAll(/^```(\w+)\n(.*?)^```/gms))
        .filter(([, its]) => its === language)
        .map(([, , code]) => [path, code]),
    );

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

test('the types of the library and the element check', () => {
  const flags = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2022'];
  expect(tool('typescript/bin/tsc', ...flags, 'types.ts')).toEqual({ status: 0, output: '' });
});

test('the element works in a Vite app', async () => {
  expect(tool('vite/bin/vite.js', 'build')).toMatchObject({ status: 0 });
  const { origin } = await serveFiles({}, { folder: join(top, 'dist') });
  const lens = await openPage({ url: `${origin}/` });
  await expectWreck(lens);
  await expect.poll(() => lens.text('lens-verdict .line')).toMatch(/sound/);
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
}, 240_000);

test.each(blocks('js').filter(([, code]) => code.includes("from 'accessor-lens'")))(
  'the JavaScript in %s runs',
  (_, code) => {
    writeFileSync(join(top, 'example.js'), code);
    expect(run(process.execPath, 'example.js')).toMatchObject({ status: 0 });
  },
);

const commands = blocks('sh').flatMap(([, code]) => code.match(/^npx accessor-lens [a-z]+ .*/gm) ?? []);
test.each(commands)('%s', (line) => {
  expect(run('sh', '-c', line.replace('npx ', 'npx --no-install '))).toMatchObject({ status: 0 });
});

test.each(blocks('html').filter(([, code]) => code.includes('example.org/lens')))(
  'the HTML in %s shows a lens',
  async (_, code) => {
    const cdn = await serveFiles({}, { folder: join(top, 'node_modules/accessor-lens/dist'), mount: '/lens/' });
    const page = code.replaceAll('https://example.org', cdn.origin);
    const { origin } = await serveFiles({ '/index.html': page, '/model.glb': example('teapot-interleaved') });
    const lens = await openPage({ url: `${cdn.origin}/lens/embed.html` });
    await lens.page.goto(origin);
    const element = (code.includes('<iframe') ? lens.page.frameLocator('iframe') : lens.page).locator('accessor-lens');
    await expect.poll(() => element.evaluate((node) => node.state?.overrides.length)).toBe(1);
  },
);
