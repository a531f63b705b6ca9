// The HTML examples in the README and the docs, each in a page on another origin than the lens.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { blocksIn } from '../support/docs.js';
import { example, root } from '../support/files.js';
import { serveFiles } from '../support/serve.js';
import { useSite } from '../support/site.js';

const openPage = useSite();
const SCRIPT = '<script type="module" src="https://example.org/lens/accessor-lens.js"></script>';
const MODELS = { '/model.glb': example('teapot-interleaved'), '/helmet.glb': example('tangent-spun') };

test.each(blocksIn('html'))('$place shows what it asks for', async ({ code }) => {
  const cdn = await serveFiles({}, { folder: join(root, 'dist'), mount: '/lens/' });
  const html = (code.includes('example.org') ? code : SCRIPT + code).replaceAll('https://example.org', cdn.origin);
  const { origin } = await serveFiles({ '/index.html': html, ...MODELS });
  const { page } = await openPage({ url: `${cdn.origin}/lens/embed.html?src=example:quad&panels=view` });
  await page.goto(origin);
  const element = (code.includes('<iframe') ? page.frameLocator('iframe') : page).locator('accessor-lens');
  const heard = () => element.evaluate(() => window.heard.map(({ type }) => type));
  await expect.poll(heard).toContain('lens-ready');

  const { state, as, view } = await element.evaluate(async (lens) => {
    await lens.settled();
    return { state: lens.state, as: lens.getAttribute('as'), view: lens.getAttribute('view') };
  });
  expect(await heard()).toEqual(['lens-ready']);
  expect(state.overrides.flatMap((each) => Object.entries(each.as).map((pair) => pair.join('=')))).toEqual(
    as?.split(',') ?? [],
  );
  // A list, such as `probe`, may be given by its start.
  for (const [key, value] of Object.entries(JSON.parse(view ?? '{}')))
    expect(Array.isArray(value) ? state[key].slice(0, value.length) : state[key], key).toEqual(value);
  expect(Boolean(as)).toBe(/\bas=/.test(code));
});
