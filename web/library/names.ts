// What things in a file are called on the page.
import { plainText, type Wording } from '../words/wording.js';
import type { Contents } from './contents.js';
import { type Override, type RuleKey, valueName } from './rule.js';

/** By the core's Unowned values, -1 first. */
const UNOWNED = ['padding', 'unused', 'header', 'image', 'stream', 'sparse', 'leftOut', 'undescribed'];
export const LEFT_OUT = -1 - UNOWNED.indexOf('leftOut');
export const HEADER = -1 - UNOWNED.indexOf('header');

/** A name from the file, or the place in its array. */
export function nameIn(list: string, items: { name?: string }[], index: number): string {
  return plainText(items[index]?.name?.trim().slice(0, 200) || `${list}[${index}]`);
}

/** In an excerpt, an attribute of which only the declaration came is named after its semantic. */
export function semanticOf({ accessors, excerpt }: Contents, accessor: number): string | undefined {
  return accessors[accessor]?.uses[0]?.semantic ?? (excerpt && accessors[accessor]?.name);
}

/** The number to show for an accessor: in an excerpt, the one that it had in the whole file. */
export const numberOf = ({ excerpt }: Contents, accessor: number): number => excerpt?.[accessor] ?? accessor;

/** "accessors[2] (NORMAL)". */
export function accessorName(contents: Contents, accessor: number): string {
  const semantic = semanticOf(contents, accessor);
  return plainText(`accessors[${numberOf(contents, accessor)}]${semantic ? ` (${semantic})` : ''}`);
}

/** The owner of some bytes, told apart from the selected accessor if both have one semantic. */
export function ownerName(words: Wording, contents: Contents, owner: number, selected: number): string {
  if (owner < 0) return words.say(`owner.${UNOWNED[-owner - 1]}`);
  const semantic = semanticOf(contents, owner);
  const isClear = semantic && (owner === selected || semantic !== semanticOf(contents, selected));
  return isClear ? plainText(semantic) : accessorName(contents, owner);
}

export function overrideName(words: Wording, contents: Contents, override: Override): string {
  const rule = Object.entries(override.as).map(([key, value]) => `${key} ${valueName(key as RuleKey, value)}`);
  let target: string;
  if ('accessor' in override)
    target = `${plainText(semanticOf(contents, override.accessor) ?? 'accessor')} #${numberOf(contents, override.accessor)}`;
  else if ('semantic' in override) target = words.say('rule.every', { semantic: override.semantic });
  else target = 'mesh' in override ? nameIn('meshes', contents.meshes, override.mesh) : words.say('rule.model');
  return `${target}: ${rule.join(', ')}`;
}
