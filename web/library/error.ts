import { type Facts, Wording } from '../words/wording.js';
import type { CoreFinding } from './core-types.js';

/** The library's English, which model.ts fills. The element words its errors itself, and need not download it. */
export const wording = new Wording('en', {});

export interface Finding {
  /** The Khronos validator's code, where it has one. */
  code: string;
  severity: 'error' | 'warning' | 'info';
  /** A JSON pointer; empty for the container. */
  pointer: string;
  message: string;
  /** How many occurrences this one stands for. */
  count: number;
  accessor?: number;
  /** The numbers and names in the message. */
  facts: Facts;
}

export function worded(finding: CoreFinding): Finding {
  const { code, severity, pointer, count, accessor, facts } = finding;
  return {
    code,
    severity,
    pointer,
    message: wording.finding(finding),
    count,
    ...(accessor >= 0 && { accessor }),
    facts,
  };
}

/** What cannot be done. The message names the place, the numbers and the likely cause. */
export class LensError extends Error {
  override readonly name = 'LensError';
  readonly code: string;
  readonly pointer: string;
  readonly facts: Facts;
  /** For a file that did not open: all that was found wrong with it. */
  findings: Finding[] = [];
  /** For SEVERAL_MODELS: the values that the `choose` option takes. */
  choices?: string[];

  constructor(code: string, facts: Facts = {}, pointer = '') {
    super(wording.finding({ code, facts, pointer }));
    this.code = code;
    this.pointer = pointer;
    this.facts = facts;
  }

  /** @internal */
  static from({ code, facts, pointer }: CoreFinding): LensError {
    return new LensError(code, facts, pointer);
  }

  /** Sets `findings` to these, and this error itself if it is not among them. @internal */
  attach(found: CoreFinding[]): void {
    const { code, facts, pointer } = this;
    const own: CoreFinding = { code, facts, pointer, severity: 'error', count: 1, accessor: -1 };
    this.findings = (found.some((finding) => finding.code === code) ? found : [own, ...found]).map(worded);
  }
}
