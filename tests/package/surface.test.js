// The public surface. Programs are written against these names: add to the lists, and never take from them.
// The formats and the examples are pinned in frozen.test.js, and the site's addresses in browser/surface.test.js.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import * as library from '../../dist/node/index.js';
import { cli } from '../support/browser.js';
import { declarationsOf } from '../support/declarations.js';
import { example, failure, packGlb, root, triangle, unpackGlb } from '../support/files.js';

const json = (path) => JSON.parse(readFileSync(join(root, path)));
const expectNames = (names, pinned) => expect([...names].sort()).toEqual(pinned.split(/\s+/).sort());

test('the package', () => {
  const { exports, bin } = json('package.json');
  expectNames(Object.keys(exports), '. ./element ./package.json');
  expectNames(Object.keys(bin), 'accessor-lens');
  expectNames(Object.keys(library), 'LensError memoryInUse open');
});

// After an addition, `npx vitest run library/surface --update` rewrites the list.
test('the types', async () => {
  const { exports } = json('package.json');
  const listed = declarationsOf([exports['.'].types, exports['./element'].types]);
  await expect(listed).toMatchFileSnapshot('surface-types.txt');
});

test('a model, and a reading', async () => {
  const model = await library.open(triangle().glb);
  expectNames(
    [...Object.keys(model), ...Object.getOwnPropertyNames(Object.getPrototypeOf(model))],
    'view warnings constructor inspect read compare geometry mistakes check verdict diagnose repair repairReport repairStream explain diff figure figureReport extract extractReport compile link linkReport archive close',
  );
  const reading = await model.read(0);
  expectNames(Object.keys(reading), 'rule components first rows absent leftOut holes min max values');
  expectNames(
    Object.keys(reading.rule),
    `componentType type normalized byteStride byteOffset count byteOrder origin sparse padding decompress filter
    indexBase indexBits overrun bufferOffset textMode sparseByteOrder`,
  );
});

test('the fields of the other results', async () => {
  const { json: wrong, bin } = unpackGlb(example('teapot-interleaved'));
  wrong.bufferViews[0].byteStride = 12;
  const model = await library.open(packGlb(wrong, bin));
  const finding = 'code severity pointer message count accessor facts';
  const report = await model.repairReport();
  const link = await model.linkReport();
  const printed = (await model.read(0, { rows: 8 })).values.join(' ');
  for (const [result, pinned] of [
    [
      await model.inspect(),
      `name container byteLength generator extensionsUsed extensionsRequired buffers bufferViews accessors meshes nodes
      scenes skins animations materials problems`,
    ],
    [
      await model.compare(0, { as: 'byteStride=32' }),
      'changed extra absent notFinite outOfRange firstDifference displacement displacementRow declaredRows yourRows',
    ],
    [(await model.check()).find(({ accessor }) => accessor === 0), finding],
    [
      (await model.diagnose())[0],
      'accessor kind fix confidence rivals repairable message evidence accessors cause explains',
    ],
    [await model.verdict(), 'outcome message causes notes notChecked missing fromSender'],
    [(await model.verdict()).causes[0], 'kind code message pointer accessor explains mends'],
    [report, 'bytes changes'],
    [(await model.explain(printed))[0], 'accessor as first rows settled inWorld leads overrides message'],
    [(await model.geometry())[0], 'node mesh primitive mode positions normals texcoords indices'],
    [(await model.mistakes())[0], 'id family name cause fix accessor overrides look pose alike'],
    [await model.diff(example('teapot-packed')), 'same message differences mistakes format space error tolerance'],
    [await model.figureReport(), 'svg description view'],
    [await model.extractReport(), 'bytes change holds expected'],
    [link, 'link local printed carries excerpt'],
    [
      link.excerpt,
      'accessors neighbours elements allElements corners bytes strays withheld showsPlaces standIn details overridesLeftOut modelKeys',
    ],
    [await failure(model.read(9)), 'name code pointer facts findings'],
  ])
    expect.soft(Object.keys(result).sort()).toEqual(pinned.split(/\s+/).sort());
});

// Its exit statuses are in command.test.js.
describe('the command', () => {
  const run = (args, env) => spawnSync(process.execPath, [cli, ...args], { encoding: 'utf8', env });
  const FLAGS = {
    inspect: '',
    verdict: '--fail-on=suspect',
    check: '--fail-on=warning',
    read: '--accessor=0 --as=count=1 --first=0 --rows=1',
    geometry: '--out=a.obj --scene=0 --animation=0 --time=1 --weights=1 --mistake=units --as=count=1 --overrides=[]',
    mistakes: '',
    diagnose: '--repair=out.glb --round --mend=winding',
    explain: '--accessor=0 --printed=1 --input=-',
    link: '--accessor=0 --as=count=1 --overrides=[] --row=0 --base=x --max-length=9 --carry=file --details --printed=1',
    diff: 'other.obj --tolerance=1 --animation=0 --time=1 --whole --layout=x --indices=i --choose-other=b',
    extract:
      '--out=a.glb --expected=a.json --accessor=0 --as=count=1 --mistake=units --overrides=[] --max-size=9 --details',
    figure: '--out=a.svg --base=x --accessor=0 --as=count=1 --first=0 --rows=1 --wireframe',
    compile: '--out=a.glb',
  };

  test('has these commands and flags', () => {
    const { stdout } = run(['-h']);
    expectNames(stdout.match(/(?<=^ {2}accessor-lens )[a-z]+/gm), Object.keys(FLAGS).join(' '));
    expectNames(
      new Set(stdout.match(/(?<=--)[a-z-]+/g)),
      `port json choose root fetch help version accessor as first rows repair printed input overrides row base
      max-length carry details fail-on round mend out scene animation time weights mistake
      tolerance whole layout indices choose-other expected max-size wireframe`,
    );
    for (const flag of ['-v', '--version']) expect(run([flag]).stdout).toBe(`${json('package.json').version}\n`);
  });

  test.each(Object.entries(FLAGS))('%s takes its flags, and fails in JSON', (name, flags) => {
    const { status, stdout } = run(`${name} nowhere.glb --json --choose=a --root=. --fetch ${flags}`.trim().split(' '));
    expect(status).toBe(2);
    expect(JSON.parse(stdout).error).toMatchObject({ code: 'IO_ERROR', message: expect.stringContaining('nowhere') });
  });

  test('takes a link’s base from the environment, and otherwise its own address', () => {
    const link = (base) => run(['link', 'example:quad'], { ...process.env, ACCESSOR_LENS_BASE: base }).stdout;
    expect(link('https://lens.example/')).toMatch(/^https:\/\/lens\.example\/#v1\./);
    expect(link('')).toMatch(/^http:\/\/127\.0\.0\.1:5126\/#v1\./);
  });
});

test('the element, by its manifest', () => {
  const [element] = json(json('package.json').customElements).modules[0].declarations;
  const names = (list, kind) => element[list].filter((item) => !kind || item.kind === kind).map(({ name }) => name);
  expect(element.tagName).toBe('accessor-lens');
  expectNames(names('attributes'), 'src sketch accessor as overrides view panels lang theme loading immersive');
  expectNames(names('events'), 'lens-ready lens-change lens-point lens-error');
  expectNames(
    names('members', 'method'),
    'open settled point inspect json read snapshot mistakes currentView link linkReport bugReport picture figure extractReport archive',
  );
  expectNames(names('members', 'field'), 'src sketch accessor as overrides view panels theme loading immersive state');
  expectNames(
    names('cssProperties').map((name) => name.replace('--lens-', '')),
    'background color accent yours stage highlight font view-height view-height-narrow',
  );
  const parts = 'lens notices outline verdict views declared yours toolbar rule explanation tabs';
  expectNames(names('cssParts'), parts);
  expectNames(new Set(readFileSync(join(root, 'web/element/layout.ts'), 'utf8').match(/(?<= part=")\w+/g)), parts);
});
