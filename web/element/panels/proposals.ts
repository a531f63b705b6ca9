// Trying a rule that the Diagnose panel proposes, as an override like any other.
import { type Override, type PartialRule, type RuleKey, valueName } from '../../library/rule.js';
import type { OpenModel } from '../state/open-model.js';
import { selecting } from '../state/state.js';

export interface Proposal {
  accessor: number;
  as: PartialRule;
}

export const ruleText = (as: PartialRule): string =>
  Object.entries(as)
    .map(([key, value]) => `${key}=${valueName(key as RuleKey, value)}`)
    .join(', ');

/** Those that change something. */
export const effective = <T extends Override>(proposals: T[]): T[] =>
  proposals.filter(({ as }) => Object.keys(as).length > 0);

export function isOn({ state }: OpenModel, proposals: Proposal[]): boolean {
  const on = new Map(state.overrides.map((override) => ['accessor' in override && override.accessor, override.as]));
  return (
    proposals.length > 0 && proposals.every(({ accessor, as }) => ruleText(on.get(accessor) ?? {}) === ruleText(as))
  );
}

/** These take the place of all other overrides, in one step of the history. */
export function tryOnly(file: OpenModel, proposals: Override[], accessor: number, areFixes = false): void {
  const overrides = effective(proposals);
  // With a fix on, the declared reading is the broken one, so the camera frames yours.
  const state = { ...file.state, overrides, fix: areFixes, mistake: '', everyAccessor: false, fitYours: areFixes };
  file.set(selecting(file.contents, state, accessor));
}
