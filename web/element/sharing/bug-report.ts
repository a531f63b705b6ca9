// What is shown now, as Markdown for an issue tracker.

import { rowText } from '../../library/cells.js';
import type { CoreReading } from '../../library/core-types.js';
import type { LinkReport } from '../../library/links/linking.js';
import { numberOf } from '../../library/names.js';
import { type PartialRule, type RuleKey, toCoreOverride, valueName } from '../../library/rule.js';
import { verdictLine } from '../../library/verdict.js';
import { loadWords } from '../../words/index.js';
import { FINDINGS, type Wording } from '../../words/wording.js';
import { CAPTION_TOPICS, captionOf } from '../caption.js';
import type { Lens } from '../state/lens.js';
import type { OpenModel } from '../state/open-model.js';
import type { State } from '../state/state.js';
import { codeSpan, prose, table } from './markdown.js';

const ALWAYS: RuleKey[] = ['componentType', 'type', 'normalized', 'byteStride', 'byteOffset', 'count'];
const MOST_ERRORS = 5;

/** The headings of the two readings. */
const sides = (words: Wording, { fix }: State) => [
  words.say('report.declared'),
  words.say(fix ? 'report.fix' : 'report.yours'),
];

function rules(words: Wording, { description, state }: OpenModel): string {
  const declared: PartialRule = { ...description?.declared?.rule, ...description?.declaredPrimitive };
  const yours: PartialRule = { ...description?.yours?.rule, ...description?.yourPrimitive };
  const cell = (key: RuleKey, rule: PartialRule) => (rule[key] === undefined ? '–' : valueName(key, rule[key]));
  const rows = (Object.keys(yours) as RuleKey[])
    .filter((key) => ALWAYS.includes(key) || declared[key] !== yours[key])
    .map((key) => [
      key,
      cell(key, declared),
      declared[key] === yours[key] ? cell(key, yours) : `**${cell(key, yours)}**`,
    ]);
  return rows.length > 0 ? table([words.say('report.key'), ...sides(words, state)], rows) : '';
}

/** Only rows that an excerpt would hold, unless the link carries the whole file or its details. */
async function differingRows(
  words: Wording,
  { description, model, state }: OpenModel,
  showsAll: boolean,
): Promise<string> {
  if (!description?.comparison) return '';
  const { accessor, mesh, primitive } = state;
  const selection = { overrides: state.overrides.map(toCoreOverride), accessor, mesh, primitive, semantic: '' };
  const rows: string[][] = [];
  for (const row of (await model.ask((remote) => remote.contrast(selection, showsAll))).rows) {
    const { declared, yours } = await model.ask((remote) => remote.rows(accessor, description.as, row, 1, false));
    const cell = (reading: CoreReading) => rowText(reading, row) ?? words.say('values.absent');
    rows.push([String(row), cell(declared), cell(yours)]);
  }
  const head = [words.say('values.row'), ...sides(words, state)];
  return rows.length > 0 ? `**${words.say('report.rows')}**\n\n${table(head, rows)}` : '';
}

/** The largest distance between two rows can be to one that the link withholds. */
function withoutDistance(words: Wording, { description }: OpenModel, figures: string): string {
  const distance = words.say('figure.displacement', { displacement: description?.comparison?.displacement ?? 0 });
  return figures
    .split(' · ')
    .filter((figure) => figure !== distance)
    .join(' · ');
}

export async function bugReport(file: OpenModel, lens: Lens, { link, carries, excerpt }: LinkReport): Promise<string> {
  const words = await loadWords(lens.words.lang, [...FINDINGS, ...CAPTION_TOPICS, 'panels', 'share', 'mistakes']);
  await file.refresh();
  const { contents, state, use } = file;
  const item = (name: string, text: string) => (text ? `- ${words.say(`report.${name}`)}: ${text}\n` : '');
  const number = numberOf(contents, state.accessor);
  const { sentence, figures } = captionOf(lens, file);
  // Only their codes and places: a message can quote names that the link leaves out.
  const errors = file.checks.errors.slice(0, MOST_ERRORS);
  const isExcerpt = carries === 'excerpt' || contents.excerpt;
  const showsAll = carries === 'file' || Boolean(excerpt?.details);
  await file.checks.examined();
  const verdict = await file.model.ask((remote) => remote.sharedVerdict(showsAll));
  const mistake = `mistake.${state.mistake}`;
  const blocks = [
    `[${words.say('report.open')}](${link.replaceAll('(', '%28').replaceAll(')', '%29')})${isExcerpt ? ` (${words.say('report.excerpt')})` : ''}`,
    [
      item(
        'verdict',
        `${words.say(`report.${verdict.outcome}`)}. ${prose(verdictLine(verdict, (finding) => words.finding(finding)))}`,
      ),
      item(
        'generator',
        contents.generator ? codeSpan(contents.generator.slice(0, 200)) : words.say('report.notStated'),
      ),
      item('extensions', contents.extensionsUsed.slice(0, 20).map(codeSpan).join(', ')),
      item('accessor', state.accessor < 0 ? '' : `${number}${use ? ` (${codeSpan(use.semantic)})` : ''}`),
      item('mistake', words.has(mistake) ? prose(words.say(mistake)) : ''),
      item(
        state.fix ? 'fix' : 'overrides',
        state.overrides.length > 0 ? codeSpan(JSON.stringify(state.overrides)) : '',
      ),
      item('errors', errors.map(({ code, pointer }) => codeSpan(`${code} ${pointer}`.trim())).join(', ')),
    ]
      .join('')
      .trimEnd(),
    rules(words, file),
    [sentence, showsAll ? figures : withoutDistance(words, file, figures)].filter(Boolean).map(prose).join('\n\n'),
    await differingRows(words, file, showsAll),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
