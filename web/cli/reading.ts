// inspect and read.
import { MODEL_KEYS, PRIMITIVE_KEYS, toRule } from '../library/rule.js';
import { type Command, textFlag, UsageError, wholeNumber } from './command.js';
import { printLines, printResult } from './print.js';
import { accessorFlag } from './selection.js';
import { findingLines, inspectText, readText } from './text.js';

export const inspect: Command = {
  usage: ['', 'list meshes, accessors and bufferViews'],
  options: {},
  async run(model, { flags }) {
    const inspection = await model.inspect();
    await printResult(flags, inspection, inspectText(inspection));
    return inspection.problems.some(({ severity }) => severity === 'error');
  },
};

export const read: Command = {
  usage: ['--accessor N [--as RULE] [--first N] [--rows N]', "print an accessor's values"],
  options: {
    accessor: { type: 'string' },
    as: { type: 'string', multiple: true },
    first: { type: 'string' },
    rows: { type: 'string' },
  },
  async run(model, { flags }) {
    const accessor = await accessorFlag(model, flags);
    if (accessor === undefined)
      throw new UsageError('read needs --accessor N. "accessor-lens inspect FILE" lists them.');
    const as = toRule(textFlag(flags, 'as'));
    const reading = await model.read(accessor, {
      as,
      first: wholeNumber(flags, 'first'),
      rows: wholeNumber(flags, 'rows'),
    });
    const inspection = await model.inspect();
    await printResult(flags, reading, readText(inspection, accessor, as, reading));
    const idle = [...PRIMITIVE_KEYS, ...MODEL_KEYS].filter((key) => key in as);
    await printLines(
      idle.map((key) => `accessor-lens: ${key} changes only the picture, not these values.`),
      process.stderr,
    );
    const cutShort = reading.absent > reading.leftOut && Object.keys(as).length === 0;
    const errors = inspection.problems.filter(
      (found) =>
        found.severity === 'error' &&
        (found.accessor === accessor || (cutShort && !found.pointer.startsWith('/accessors'))),
    );
    await printLines(errors.flatMap(findingLines), process.stderr);
    return errors.length > 0;
  },
};
