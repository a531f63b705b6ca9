// Writes the custom-elements manifest, from which editors complete the element's attributes, events and parts.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './lib/process.js';

const SOURCE = 'web/element/accessor-lens.ts';
const SHIPPED = 'dist/accessor-lens.js';

// By a name that the type checker does not follow: the package has no types for these.
const analyzer = '@custom-elements-manifest/analyzer';
const { create, ts } = await import(analyzer);
const { litPlugin } = await import(`${analyzer}/src/features/framework-plugins/lit/lit.js`);
const source = ts.createSourceFile(
  SHIPPED,
  readFileSync(join(root, SOURCE), 'utf8'),
  ts.ScriptTarget.Latest,
  true,
  ts.ScriptKind.TS,
);
const all = create({ modules: [source], plugins: litPlugin() });
const [module] = all.modules;
const [element] = module.declarations;
element.members = element.members.filter(
  (/** @type {{ name: string, privacy?: string, static?: boolean }} */ member) =>
    !member.name.startsWith('#') && !member.static && (member.privacy ?? 'public') === 'public',
);
// The analyzer takes the variable in dispatchEvent() for the name of an event.
element.events = element.events.filter((/** @type {{ name: string }} */ { name }) => name.startsWith('lens-'));
const declaration = { name: element.name, module: SHIPPED };
module.exports.push({ kind: 'custom-element-definition', name: element.tagName, declaration });
writeFileSync(join(root, 'dist/custom-elements.json'), `${JSON.stringify(all, null, 2)}\n`);
