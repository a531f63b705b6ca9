// The core's list of the mistakes that show on a model, in words.
import type { Wording } from '../words/wording.js';
import type { Symptom } from './core-types.js';
import { fromCoreOverride, type Override, type RuleKey, valueName } from './rule.js';

export interface Mistake {
  /** A mistake that takes several forms has an entry for each: "units", "units-2"… */
  id: string;
  name: string;
  cause: string;
  fix: string;
  /** The accessor to select, and the overrides that make the mistake. */
  accessor: number;
  overrides: Override[];
  /** The id of its first form. */
  family: string;
  /** What one sees. */
  look: Symptom['look'];
  /** When it shows, as options of geometry(). Empty for the rest pose. */
  pose: { animation?: number; time?: number; weights?: number[] };
  /** The families whose picture could be taken for this one's. */
  alike: string[];
}

/** What sets one form of a mistake apart from the others. */
export function formOf({ overrides }: Symptom): string {
  const settings = overrides.flatMap(({ as }) =>
    Object.entries(as).map(([key, value]) => `${key}=${valueName(key as RuleKey, value)}`),
  );
  return [...new Set(settings)].join(', ');
}

/** Needs the topic "mistakes". */
export function toMistake(words: Wording, symptom: Symptom): Mistake {
  const { id, mistake: family, accessor, overrides, look, animation, time, weights, alike } = symptom;
  const say = (part: string) => words.say(`mistake.${family}${part}`);
  return {
    id,
    name: id === family ? say('') : `${say('')} (${formOf(symptom)})`,
    cause: say('.cause'),
    fix: say('.fix'),
    accessor,
    overrides: overrides.map(fromCoreOverride),
    family,
    look,
    pose: { ...(animation >= 0 && { animation, time }), ...(weights.length > 0 && { weights }) },
    alike,
  };
}
