// Where the learner was on this page, for a reload or a return by Back. A fresh visit starts at the beginning.
import { recallInTab, rememberInTab } from '../storage.js';

const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
const KEY = `lesson.${document.body.dataset.lesson}`;
const progress = (visit?.type !== 'navigate' && recallInTab<Record<string, unknown>>(KEY)) || {};

export const progressOf = <T>(name: string): T | undefined => progress[name] as T | undefined;

export function keepProgress(name: string, value: unknown): void {
  progress[name] = value;
  rememberInTab(KEY, progress);
}
