// What is wrong with the file, and the file mended.
import type * as Generated from '../../build/wasm/lens.js';
import { type Finding, worded } from './error.js';
import type { CheckOptions } from './model.js';
import type { Plain } from './module.js';
import type { PartialRule } from './rule.js';
import type { Session } from './session.js';
import { inSteps } from './steps.js';

/** One cause, as the core gives it. */
export type CoreDiagnosis = Plain<Generated.Diagnosis>;

export interface Diagnosis {
  accessor: number;
  /** A word for the mistake, such as "stride" or "byteOrder". */
  kind: string;
  /** The `as` that reads what the writer meant: `{}` if the declared rule does, and absent if none does. */
  fix?: PartialRule;
  /** From 0 to 1. */
  confidence: number;
  /** Other fixes about as likely. */
  rivals: PartialRule[];
  /** Whether repair() can mend it. */
  repairable: boolean;
  message: string;
  evidence: string[];
  /** All accessors with this cause. Only the first of them lists the rest, which name it in `sameAs`. */
  accessors: number[];
  sameAs?: number;
  cause: Finding;
  /** For accountsFor(). */
  explains: { code: string; pointer: string }[];
}

export interface RepairReport {
  bytes: Uint8Array;
  changes: Finding[];
}

/** Whether a finding of check() is a consequence of this cause. */
export function accountsFor(
  { explains }: Pick<Diagnosis, 'explains'>,
  finding: Pick<Finding, 'code' | 'pointer'>,
): boolean {
  return explains.some(
    ({ code, pointer }) =>
      finding.code.startsWith(code) && (finding.pointer === pointer || finding.pointer.startsWith(`${pointer}/`)),
  );
}

async function causes(session: Session, options: CheckOptions): Promise<CoreDiagnosis[]> {
  return (await inSteps(() => session.run((core) => core.diagnose()), options)).diagnoses;
}

function entriesOf(found: CoreDiagnosis): Diagnosis[] {
  const { kind, confidence, rivals, repairable, accessors, fixes, explains } = found;
  const evidence = found.evidence.map((finding) => worded(finding).message);
  return accessors.map((accessor, i) => {
    const { semantic: _, ...shared } = found.cause.facts;
    const own = { accessor, pointer: `/accessors/${accessor}`, facts: { ...shared, accessor } };
    const cause = worded(i === 0 ? found.cause : { ...found.cause, ...own });
    return {
      accessor,
      kind,
      ...(fixes[i] && { fix: fixes[i] }),
      confidence,
      rivals,
      repairable,
      message: cause.message,
      evidence,
      cause,
      ...(i === 0 ? { accessors, explains } : { accessors: [accessor], sameAs: found.accessor, explains: [] }),
    };
  });
}

export async function diagnose(session: Session, options: CheckOptions): Promise<Diagnosis[]> {
  return (await causes(session, options)).flatMap(entriesOf);
}

export async function repair(session: Session, options: CheckOptions): Promise<RepairReport> {
  await causes(session, options);
  const { bytes, changes } = await session.run((core) => core.repair(), undefined, options.signal);
  return { bytes: bytes as Uint8Array, changes: changes.map(worded) };
}
