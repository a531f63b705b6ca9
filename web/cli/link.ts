import { carriedBy } from '../library/links/carried.js';
import type { LinkOptions } from '../library/links/linking.js';
import { toRule } from '../library/rule.js';
import { page } from '../words/en/page.js';
import { share } from '../words/en/share.js';
import { Wording } from '../words/wording.js';
import { type Command, overridesFlag, textFlag, UsageError, wholeNumber } from './command.js';
import { printLines, printResult } from './print.js';

export const link: Command = {
  usage: [
    '[--accessor N] [--as RULE] [--overrides JSON] [--row N]\n        [--base URL] [--max-length N] [--carry address|data|file|excerpt] [--details]',
    'print a share link, and say what it carries',
  ],
  options: {
    accessor: { type: 'string' },
    as: { type: 'string', multiple: true },
    overrides: { type: 'string' },
    row: { type: 'string' },
    base: { type: 'string' },
    'max-length': { type: 'string' },
    carry: { type: 'string' },
    details: { type: 'boolean' },
  },
  async run(model, { flags }) {
    const [accessor, as] = [wholeNumber(flags, 'accessor'), textFlag(flags, 'as')];
    let overrides = overridesFlag(flags);
    if (as !== undefined) {
      if (accessor === undefined)
        throw new UsageError('--as needs --accessor N. "accessor-lens inspect FILE" lists them.');
      overrides = [...(overrides ?? []), { accessor, as: toRule(as) }];
    }
    const report = await model.linkReport({
      overrides,
      accessor,
      row: wholeNumber(flags, 'row'),
      base: textFlag(flags, 'base') ?? (process.env.ACCESSOR_LENS_BASE || undefined),
      maxLength: wholeNumber(flags, 'max-length'),
      carry: textFlag(flags, 'carry') as LinkOptions['carry'],
      details: flags.details === true,
    });
    await printResult(flags, report.link, [report.link]);
    const words = new Wording('en', { ...page, ...share });
    const lines = carriedBy(words, await model.inspect(), report);
    await printLines(report.local ? [...lines, words.say('carried.local')] : lines, process.stderr);
    return false;
  },
};
