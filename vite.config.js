// Three builds of the same sources: the site with the element (the default), `--mode node` for the
// library and the command, and `--mode worker` for the worker in one file.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { lessons } from './web/words/en/lessons.js';

/** @param {string} path */
const at = (path) => fileURLToPath(new URL(path, import.meta.url));

/** @type {Record<string, string>} */
const words = lessons;
const lessonNames = Object.keys(words).flatMap((key) => /^lessons\.(\w+)\.about$/.exec(key)?.[1] ?? []);
const pages = ['index', 'embed', 'sketch', 'lessons/index', ...lessonNames.map((name) => `lessons/${name}`)];

/** @param {string} id */
const lessonAt = (id) => lessonNames.find((name) => id.replaceAll('\\', '/').endsWith(`/app/lessons/${name}.html`));

/**
 * Makes each lesson's page from lesson.html, and lists them for readers without scripts. A page that is
 * not on the disk has no folder to count from, so the template's addresses start at the root.
 * @type {import('vite').Plugin}
 */
const lessonPages = {
  name: 'lesson-pages',
  resolveId: (id) => lessonAt(id) && id.replaceAll('\\', '/'),
  load(id) {
    const name = lessonAt(id);
    if (!name) return undefined;
    return readFileSync(at('web/app/lessons/lesson.html'), 'utf8')
      .replaceAll('{name}', name)
      .replaceAll('{title}', `${words[`lessons.${name}`]}`)
      .replaceAll('{about}', `${words[`lessons.${name}.about`]}`);
  },
  transformIndexHtml: (page) =>
    page.replace(
      '{list}',
      lessonNames
        .map((name, i) => `<li><a href="${name}.html">${i + 1}. ${words[`lessons.${name}`]}</a></li>`)
        .join(''),
    ),
};

/**
 * All the chunks that these import, however indirectly.
 * @param {string[]} first
 * @param {import('vite').Rollup.OutputBundle} bundle
 */
function importedBy(first, bundle) {
  const names = new Set(first);
  for (const name of names) {
    const chunk = bundle[name];
    if (chunk?.type === 'chunk') for (const next of chunk.imports) names.add(next);
  }
  return [...names];
}

/**
 * Lets scripts come in one round trip, and not in one for each level of imports: a page names them in its head, and the
 * worker imports them all itself. Vite's own option puts a helper in the chunks, which needs a document.
 * @type {import('vite').Plugin}
 */
const flatImports = {
  name: 'flat-imports',
  transformIndexHtml: {
    order: 'post',
    handler(_page, { path, bundle = {}, chunk }) {
      const up = '../'.repeat(path.split('/').length - 2) || './';
      return importedBy(chunk?.imports ?? [], bundle).map((name) => ({
        tag: 'link',
        attrs: { rel: 'modulepreload', href: up + name },
        injectTo: 'head',
      }));
    },
  },
  generateBundle(_options, bundle) {
    const worker = bundle['worker.js'];
    if (worker?.type !== 'chunk') return;
    for (const name of importedBy(worker.imports, bundle)) worker.code += `\nimport"./${name}";`;
  },
};

/** @type {import('vite').Plugin} */
const litWithoutDom = {
  name: 'lit-without-dom',
  transform: (code, id) =>
    /node_modules\/(@lit\/|lit-html\/)/.test(id)
      ? `import { HTMLElement, document } from ${JSON.stringify(at('web/element/no-dom.ts'))};${code}`
      : undefined,
};

/**
 * The minifier leaves strings alone, so this takes the comments and indentation out of shaders.
 * @type {import('vite').Plugin}
 */
const terseShaders = {
  name: 'terse-shaders',
  transform: (code, id) =>
    /web\/render\/.*shaders\.ts$/.test(id) ? code.replace(/^[ \t]*(\/\/ .*\n)?/gm, '') : undefined,
};

/**
 * The core needs SIMD anyway, so the decoder's copy for browsers without it would never run.
 * @type {import('vite').Plugin}
 */
const meshoptSimdOnly = {
  name: 'meshopt-simd-only',
  transform: (code, id) =>
    /meshopt_decoder\.m?js$/.test(id) ? code.replace(/(var wasm_base =\s*)'.*'/, "$1''") : undefined,
};

/** An embed's first picture needs all of these, and many small files compress worse than a few large ones. */
const CHUNKS = {
  shared:
    /preload-helper|wasm\/tables|words\/wording|library\/(error|rule|steps|view|mends|contents|recycling|platform|session|module)\.ts|library\/core-model|small\.wasm|sources\/(entries|sources|companions|consent|remote)|wasm\/codecs|worker\/failure|comlink/,
  lit: /node_modules\/(@lit\/|lit|gl-matrix)|words\/(index|en\/(page|sentences))\.ts|render\/(camera|picture)|element\/(caption|state\/state|panels\/controls)\.ts|library\/names/,
};

const site = defineConfig({
  root: at('web/app'),
  base: './',
  plugins: [litWithoutDom, lessonPages, flatImports, terseShaders, meshoptSimdOnly],
  publicDir: at('build/public'),
  resolve: { alias: { '#platform': at('web/library/platform.ts') } },
  build: {
    outDir: at('dist'),
    emptyOutDir: true,
    target: ['chrome103', 'firefox113', 'safari16.4'],
    assetsInlineLimit: 0,
    // The preload helper needs a document, and these chunks also load in the worker.
    modulePreload: false,
    rolldownOptions: {
      // Draco's loader names this for Node, and never reaches it when given the binary.
      external: ['node:fs'],
      preserveEntrySignatures: 'exports-only',
      input: {
        ...Object.fromEntries(pages.map((page) => [page.replace('/', '-'), at(`web/app/${page}.html`)])),
        'accessor-lens': at('web/element/index.ts'),
        library: at('web/library/index.ts'),
        worker: at('web/worker/main.ts'),
      },
      // All side by side, so that any of them finds the worker and the examples by a relative address.
      output: {
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        assetFileNames: '[name]-[hash][extname]',
        codeSplitting: { groups: Object.entries(CHUNKS).map(([name, test]) => ({ name, test })) },
      },
    },
  },
});

const node = defineConfig({
  base: './',
  publicDir: false,
  resolve: { alias: { '#platform': at('web/library/platform-node.ts') } },
  ssr: { noExternal: true },
  experimental: {
    renderBuiltUrl: (file) => ({ runtime: `new URL(${JSON.stringify(`../${file}`)}, import.meta.url).href` }),
  },
  build: {
    ssr: true,
    outDir: at('dist/node'),
    target: 'node20',
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: { index: at('web/library/index.ts'), cli: at('web/cli/index.ts') },
      // The same names as in the site, whose copies of the .wasm files these use.
      output: { chunkFileNames: '[name]-[hash].js', assetFileNames: '[name]-[hash][extname]' },
    },
  },
});

const worker = defineConfig({
  publicDir: false,
  plugins: [meshoptSimdOnly],
  resolve: { alias: { '#platform': at('web/library/platform-bundled.ts') } },
  experimental: { renderBuiltUrl: (file) => ({ runtime: JSON.stringify(file) }) },
  build: {
    outDir: at('dist'),
    emptyOutDir: false,
    target: site.build?.target,
    assetsInlineLimit: 0,
    modulePreload: false,
    rolldownOptions: {
      external: ['node:fs'],
      input: at('web/worker/main.ts'),
      output: { entryFileNames: 'worker-bundled.js', assetFileNames: '[name]-[hash][extname]', codeSplitting: false },
    },
  },
});

export default defineConfig(({ mode }) => ({ logLevel: 'warn', ...({ node, worker }[mode] ?? site) }));
