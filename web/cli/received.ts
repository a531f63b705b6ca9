// What a link's sender meant, which every command tells before its own result.
import type { Model, Override } from '../library/index.js';
import { numberOf, semanticOf } from '../library/names.js';
import { ruleText } from '../library/rule.js';

const MOST_LISTED = 12;

const some = (items: string[]) =>
  items.slice(0, MOST_LISTED).join('; ') +
  (items.length > MOST_LISTED ? `; and ${items.length - MOST_LISTED} more` : '');

export async function* receivedLines(model: Model): AsyncGenerator<string> {
  const [file, { outcome, message }] = [await model.inspect(), await model.verdict()];
  const { overrides, accessor, fix, mistake, printed } = model.view;
  const name = (index: number) => {
    const semantic = semanticOf(file, index);
    return `accessor ${numberOf(file, index)}${semantic ? ` (${semantic})` : ''}`;
  };
  const targetOf = (override: Override) => {
    if ('accessor' in override) return name(override.accessor);
    if ('semantic' in override) return `every ${override.semantic}`;
    return 'mesh' in override ? `mesh ${override.mesh}` : 'the whole model';
  };
  const listed = some(overrides.map((override) => `${ruleText(override.as)} on ${targetOf(override)}`));
  const meaning = fix === true ? ', as a fix for the file' : mistake ? `, as the mistake "${mistake}"` : '';
  if (accessor !== undefined && accessor >= 0) yield `The sender selected ${name(accessor)}.`;
  yield `The sender’s overrides${meaning}: ${listed || 'none'}.`;
  yield `Verdict: ${outcome}. ${message}`;
  if (printed)
    yield 'The link has the numbers that the sender’s program printed: "accessor-lens explain LINK" reads them.';
  if (!file.excerpt) return;
  yield `It is an excerpt, which numbers accessors anew: ${some(file.excerpt.map((_, index) => `${name(index)} is ${index} here`))}.`;
  yield '--accessor takes the original’s numbers; JSON has the excerpt’s.';
}
