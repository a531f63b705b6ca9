// compile, figure and extract: the commands that write a file for a document or a test.
import { figureMarkdown } from '../library/figure/markdown.js';
import { jsonPieces } from '../library/json.js';
import { type Command, type Flags, textFlag, UsageError, wholeNumber } from './command.js';
import { baseFlag, printCarried } from './link.js';
import { refuseExisting, writeNew } from './output-file.js';
import { batches, print, printJson, printLines, printResult, quotedJson } from './print.js';
import { accessorFlag, overridesIn } from './selection.js';

const text = { type: 'string' } as const;
const rule = { type: 'string', multiple: true } as const;
const flag = { type: 'boolean' } as const;

function pathFlag(flags: Flags, name: string): string | undefined {
  const path = textFlag(flags, name);
  if (path === '' || path === '-') throw new UsageError(`--${name} needs the name of a new file.`);
  return path;
}

export const compile: Command = {
  usage: ['--out FILE.glb|FILE.gltf', 'turn a sketch into a file that other programs open'],
  options: { out: text },
  async run(model, { flags }) {
    const out = pathFlag(flags, 'out');
    if (out === undefined) throw new UsageError('compile needs --out FILE.glb or --out FILE.gltf.');
    const bytes = await model.compile(/\.gltf$/i.test(out) ? 'gltf' : 'glb');
    await writeNew(out, bytes);
    await printResult(flags, { file: out, size: bytes.length }, [`Wrote ${out} (${bytes.length} bytes).`]);
    return false;
  },
};

export const figure: Command = {
  usage: [
    '[--out FILE.svg [--base URL]] [--accessor N] [--as RULE] [--first N] [--rows N] [--wireframe]',
    'draw the bytes of a few rows as an SVG, and print Markdown that links the file to the live view',
  ],
  options: { out: text, base: text, accessor: text, as: rule, first: text, rows: text, wireframe: flag },
  async run(model, { flags, file }) {
    const out = pathFlag(flags, 'out');
    if (out === undefined && flags.base !== undefined) throw new UsageError('--base goes with --out FILE.svg.');
    const { svg, description, view } = await model.figureReport({
      accessor: await accessorFlag(model, flags),
      as: textFlag(flags, 'as'),
      first: wholeNumber(flags, 'first'),
      rows: wholeNumber(flags, 'rows'),
      wireframe: flags.wireframe === true,
    });
    if (out === undefined) {
      await (flags.json ? printJson(svg) : print([svg]));
      return false;
    }
    const report = await model.linkReport({ view, base: baseFlag(flags, file) });
    await writeNew(out, [svg]);
    const markdown = figureMarkdown(description, out, report.link);
    await printResult(flags, { svg, link: report.link, markdown }, [markdown]);
    await printCarried(model, report);
    return false;
  },
};

export const extract: Command = {
  usage: [
    '--out FILE.glb [--expected FILE.json] [--accessor N] [--as RULE] [--mistake ID]\n        [--overrides JSON] [--max-size BYTES] [--details]',
    'write a small GLB on which a mistake still shows, for a loader’s tests',
  ],
  options: {
    out: text,
    expected: text,
    accessor: text,
    as: rule,
    mistake: text,
    overrides: text,
    'max-size': text,
    details: flag,
  },
  async run(model, { flags }) {
    const [out, valuesPath] = [pathFlag(flags, 'out'), pathFlag(flags, 'expected')];
    if (out === undefined && !flags.json) throw new UsageError('extract needs --out FILE.glb.');
    if (out !== undefined && out === valuesPath) throw new UsageError('--out and --expected need two names.');
    for (const path of [out, valuesPath]) if (path !== undefined) await refuseExisting(path);
    const accessor = await accessorFlag(model, flags);
    const { bytes, ...report } = await model.extractReport({
      accessor,
      overrides: await overridesIn(model, flags, accessor),
      maxSize: wholeNumber(flags, 'max-size'),
      details: flags.details === true,
    });
    const { overrides, pose } = report.expected;
    if (out !== undefined) await writeNew(out, bytes);
    if (valuesPath !== undefined) await writeNew(valuesPath, batches([...jsonPieces(report.expected), '\n']));
    const when = pose.animation === undefined ? '' : ` --animation ${pose.animation} --time ${pose.time}`;
    const lines = [`Wrote ${out} (${bytes.length} bytes)${valuesPath ? ` and ${valuesPath}` : ''}.`, ...report.holds];
    if (report.change === 'picture')
      lines.push(`To see the mistake: geometry ${out} --overrides ${quotedJson(overrides)}${when}`);
    if (report.change === 'values')
      lines.push(`A test must compare the accessors’ values. The mistake is ${quotedJson(overrides)}.`);
    await (flags.json ? printJson(out === undefined ? { bytes, ...report } : report) : printLines(lines));
    return false;
  },
};
