// What the element's attributes ask for, as a view.
import type { Contents } from '../library/contents.js';
import { LensError } from '../library/error.js';
import { type Override, toObjectIndex, toOverrides, toRule } from '../library/rule.js';
import { PANELS } from './layout.js';
import { withRule } from './state/edits.js';
import { type State, TABS, type Tab } from './state/state.js';
import { toView, type View, withView } from './state/stored.js';

export interface Attributes {
  accessor?: number | string;
  as?: string;
  overrides?: Override[] | string;
  view?: View | string;
  panels?: string;
}

export const namesIn = (panels: string): string[] => panels.toLowerCase().split(/[\s,]+/);

const isSet = <T>(value: T | undefined | null): value is T => value !== undefined && value !== null && value !== '';

/**
 * `changed` names the attributes to apply, so that the user's own changes to the rest are kept. A bad
 * attribute goes to `refuse`, and the others still count.
 */
export function viewOf(
  attributes: Attributes,
  changed: (name: keyof Attributes) => boolean,
  contents: Contents,
  state: State,
  refuse: (error: LensError) => void,
): View {
  const attempt = <T>(name: keyof Attributes, read: (value: never) => T): T | undefined => {
    try {
      return isSet(attributes[name]) ? read(attributes[name] as never) : undefined;
    } catch (error) {
      refuse(error instanceof LensError ? error : new LensError('INVALID_ARGUMENT', { case: 'json', name }));
      return undefined;
    }
  };
  const parsed = (value: unknown): unknown => (typeof value === 'string' ? JSON.parse(value) : value);

  const view = (changed('view') && attempt('view', (value) => toView(parsed(value), refuse))) || {};
  if (changed('accessor') || changed('as') || changed('overrides')) {
    const accessor = attempt('accessor', (value) => {
      const index = toObjectIndex('accessor', /^\s*\d+\s*$/.test(value) ? Number(value) : value);
      if (index < contents.accessors.length) return index;
      throw new LensError('NO_SUCH_OBJECT', { list: 'accessors', index, size: contents.accessors.length });
    });
    if (accessor !== undefined) view.accessor = accessor;
    const selected = withView(contents, state, view).accessor;
    const listed = attempt('overrides', (value) => toOverrides(parsed(value))) ?? view.overrides ?? [];
    view.overrides = selected < 0 ? listed : withRule(listed, { accessor: selected }, attempt('as', toRule) ?? {});
    view.accessor = selected;
  }
  const names = namesIn(attributes.panels ?? '');
  const name = changed('panels') && names.find((each) => !['', 'none', ...PANELS].includes(each));
  if (name) refuse(new LensError('INVALID_ARGUMENT', { case: 'panel', name, allowed: PANELS.join(', ') }));
  // An author who names panels wants them seen.
  const tabs = names.filter((each): each is Tab => TABS.some((tab) => tab === each));
  if (changed('panels') && tabs[0] && !tabs.includes(state.tab as Tab)) view.tab ??= tabs[0];
  return view;
}
