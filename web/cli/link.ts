import type { LinkReport, Model } from '../library/index.js';
import { carriedBy } from '../library/links/carried.js';
import { baseOf } from '../library/links/format.js';
import type { LinkOptions } from '../library/links/linking.js';
import { page } from '../words/en/page.js';
import { share } from '../words/en/share.js';
import { Wording } from '../words/wording.js';
import { type Command, type Flags, textFlag, UsageError, wholeNumber } from './command.js';
import { printLines, printResult } from './print.js';
import { accessorFlag, overridesIn } from './selection.js';

/** A reply goes to the host of the link that it answers. */
export const baseFlag = (flags: Flags, file: string): string | undefined =>
  textFlag(flags, 'base') ?? baseOf(file) ?? (process.env.ACCESSOR_LENS_BASE || undefined);

export async function printCarried(model: Model, report: LinkReport): Promise<void> {
  const words = new Wording('en', { ...page, ...share });
  const lines = carriedBy(words, await model.inspect(), report);
  await printLines(report.local ? [...lines, words.say('carried.local')] : lines, process.stderr);
}

export const link: Command = {
  usage: [
    '[--accessor N] [--as RULE] [--overrides JSON] [--row N] [--printed TEXT]\n        [--base URL] [--max-length N] [--carry address|data|file|excerpt] [--details]',
    'print a share link, and say what it carries',
  ],
  options: {
    accessor: { type: 'string' },
    as: { type: 'string', multiple: true },
    overrides: { type: 'string' },
    row: { type: 'string' },
    printed: { type: 'string' },
    base: { type: 'string' },
    'max-length': { type: 'string' },
    carry: { type: 'string' },
    details: { type: 'boolean' },
  },
  async run(model, { flags, file }) {
    const accessor = await accessorFlag(model, flags);
    if (flags.as !== undefined && accessor === undefined)
      throw new UsageError('--as needs --accessor N. "accessor-lens inspect FILE" lists them.');
    const report = await model.linkReport({
      overrides: await overridesIn(model, flags, accessor),
      accessor,
      row: wholeNumber(flags, 'row'),
      printed: textFlag(flags, 'printed'),
      base: baseFlag(flags, file),
      maxLength: wholeNumber(flags, 'max-length'),
      carry: textFlag(flags, 'carry') as LinkOptions['carry'],
      details: flags.details === true,
    });
    await printResult(flags, report.link, [report.link]);
    await printCarried(model, report);
    return false;
  },
};
