// What is shown now, as Markdown for an issue tracker.
import type { LinkReport } from '../../library/linking.js';
import type { CoreReading } from '../../library/module.js';
import { type PartialRule, type RuleKey, valueName } from '../../library/rule.js';
import { loadWords } from '../../words/index.js';
import type { Wording } from '../../words/wording.js';
import { FINDINGS } from '../../words/wording.js';
import { rowText } from '../cells.js';
import type { Lens } from '../lens.js';
import type { Opened } from '../opened.js';
import { accountInWords } from '../sentences.js';
import { codeSpan, prose, table } from './markdown.js';

const ALWAYS: RuleKey[] = ['componentType', 'type', 'normalized', 'byteStride', 'byteOffset', 'count'];
const MOST_ROWS = 5;
const MOST_ERRORS = 5;

function rules(words: Wording, { account }: Opened): string {
  const declared: PartialRule = { ...account?.declared?.rule, ...account?.declaredPrimitive };
  const yours: PartialRule = { ...account?.yours?.rule, ...account?.yourPrimitive };
  const cell = (key: RuleKey, rule: PartialRule) => (rule[key] === undefined ? '–' : valueName(key, rule[key]));
  const rows = (Object.keys(yours) as RuleKey[])
    .filter((key) => ALWAYS.includes(key) || declared[key] !== yours[key])
    .map((key) => [
      key,
      cell(key, declared),
      declared[key] === yours[key] ? cell(key, yours) : `**${cell(key, yours)}**`,
    ]);
  return rows.length > 0
    ? table(
        ['key', 'declared', 'yours'].map((name) => words.say(`report.${name}`)),
        rows,
      )
    : '';
}

async function differingRows(words: Wording, { account, model, state }: Opened): Promise<string> {
  const rows: string[][] = [];
  let row = account?.comparison?.firstDifference ?? -1;
  while (account && row >= 0 && rows.length < MOST_ROWS) {
    const { declared, yours } = await model.call('rows', state.accessor, account.as, row, 1);
    const cell = (reading: CoreReading) => rowText(reading, row) ?? words.say('values.absent');
    rows.push([String(row), cell(declared), cell(yours)]);
    row = await model.call('nextDifference', state.accessor, account.as, row + 1);
  }
  const head = [words.say('values.row'), words.say('report.declared'), words.say('report.yours')];
  return rows.length > 0 ? `**${words.say('report.rows')}**\n\n${table(head, rows)}` : '';
}

export async function bugReport(opened: Opened, lens: Lens, { link, carries }: LinkReport): Promise<string> {
  const words = await loadWords(lens.words.lang, [...FINDINGS, 'panels', 'share']);
  await opened.refresh();
  const { contents, state, use, findings } = opened;
  const item = (name: string, text: string) => (text ? `- ${words.say(`report.${name}`)}: ${text}\n` : '');
  const number = contents.excerpt?.[state.accessor] ?? state.accessor;
  const { sentence, figures } = accountInWords(lens, opened);
  // Only their codes and places: a message can quote names that the link leaves out.
  const errors = findings.filter(({ severity }) => severity === 'error').slice(0, MOST_ERRORS);
  const isExcerpt = carries === 'excerpt' || contents.excerpt;
  const blocks = [
    `[${words.say('report.open')}](${link.replaceAll('(', '%28').replaceAll(')', '%29')})${isExcerpt ? ` (${words.say('report.excerpt')})` : ''}`,
    [
      item('generator', contents.generator ? codeSpan(contents.generator.slice(0, 200)) : words.say('report.unknown')),
      item('extensions', contents.extensionsUsed.slice(0, 20).map(codeSpan).join(', ')),
      item('accessor', state.accessor < 0 ? '' : `${number}${use ? ` (${codeSpan(use.semantic)})` : ''}`),
      item('overrides', state.overrides.length > 0 ? codeSpan(JSON.stringify(state.overrides)) : ''),
      item('errors', errors.map(({ code, pointer }) => codeSpan(`${code} ${pointer}`.trim())).join(', ')),
    ]
      .join('')
      .trimEnd(),
    rules(words, opened),
    [sentence, figures].filter(Boolean).map(prose).join('\n\n'),
    await differingRows(words, opened),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
