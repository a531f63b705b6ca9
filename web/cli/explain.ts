import type { Command } from './command.js';
import { printJson } from './print.js';

export const explain: Command = {
  usage: ['[--accessor N] [NUMBERS…]', 'find the rule that gives what your program printed'],
  options: { accessor: { type: 'string' } },
  takesMore: true,
  async run(model, { more }) {
    await printJson(await model.explain(more.join(' ')));
    return false;
  },
};
