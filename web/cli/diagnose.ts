import type { Command } from './command.js';
import { printJson } from './print.js';

export const diagnose: Command = {
  usage: ['[--repair OUT]', 'say how the file is wrong, and write a mended copy'],
  options: { repair: { type: 'string' } },
  async run(model) {
    const diagnoses = await model.diagnose();
    await printJson(diagnoses);
    return diagnoses.length > 0;
  },
};
