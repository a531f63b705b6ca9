// What is wrong with the file, and the file mended.
import type * as Generated from '../../build/wasm/lens.js';
import { PIECE_SPAN } from '../../build/wasm/tables.js';
import type { CoreModel } from './core-model.js';
import type { Plain } from './core-types.js';
import { type Finding, worded } from './error.js';
import { type Mend, toMends } from './mends.js';
import type { PartialRule } from './rule.js';
import type { CheckOptions } from './steps.js';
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
  /** The findings of check() that follow from it: those whose code starts with `code`, at or under `pointer`. */
  explains: { code: string; pointer: string }[];
}

export interface RepairOptions extends CheckOptions {
  /** Lets doubles and large integers become the nearest float32, where glTF allows them no exact format. */
  round?: boolean;
  /** Changes to values that the file declares rightly. A cause or a note of the verdict lists those that suit it. */
  mend?: Mend[];
}

export interface RepairReport {
  bytes: Uint8Array;
  changes: Finding[];
}

/** For a file that is too large to hold. The model must stay open until the last piece has been taken. */
export interface RepairStream {
  size: number;
  pieces: AsyncIterable<Uint8Array>;
  changes: Finding[];
}

function entriesOf(found: CoreDiagnosis): Diagnosis[] {
  const { kind, confidence, rivals, obstacle, accessors, numbers, fixes, explains } = found;
  const evidence = found.evidence.map((finding) => worded(finding).message);
  return accessors.map((accessor, i) => {
    const { semantic: _, ...shared } = found.cause.facts;
    const number = numbers[i] ?? accessor;
    const own = { accessor: number, pointer: `/accessors/${number}`, facts: { ...shared, accessor: number } };
    const cause = worded(i === 0 ? found.cause : { ...found.cause, ...own });
    return {
      accessor,
      kind,
      ...(fixes[i] && { fix: fixes[i] }),
      confidence,
      rivals,
      repairable: obstacle === 'none' && numbers.length === 0,
      message: cause.message,
      evidence,
      cause,
      ...(i === 0 ? { accessors, explains } : { accessors: [accessor], sameAs: found.accessor, explains: [] }),
    };
  });
}

export async function diagnose(model: CoreModel, options: CheckOptions): Promise<Diagnosis[]> {
  return (await inSteps(() => model.diagnoseStep(), options)).diagnoses.flatMap(entriesOf);
}

export async function repairStream(model: CoreModel, options: RepairOptions): Promise<RepairStream> {
  const mends = toMends(options.mend);
  await inSteps(() => model.verdictStep(), options);
  const { bytes, splices, changes } = await model.repair(options.round === true, mends, true, options.signal);
  async function* pieces(): AsyncGenerator<Uint8Array> {
    let taken = 0;
    for (const { at, file, offset, length } of splices) {
      yield bytes.subarray(taken, at) as Uint8Array;
      taken = at;
      for (let done = 0; done < length; done += PIECE_SPAN)
        yield (await model.session.run(
          (core) => core.fileBytes(file, offset + done, Math.min(PIECE_SPAN, length - done)),
          'full',
          options.signal,
        )) as Uint8Array;
    }
    yield bytes.subarray(taken) as Uint8Array;
  }
  const size = splices.reduce((sum, { length }) => sum + length, bytes.length);
  return { size, pieces: { [Symbol.asyncIterator]: pieces }, changes: changes.map(worded) };
}

export async function repair(model: CoreModel, options: RepairOptions): Promise<RepairReport> {
  const { size, pieces, changes } = await repairStream(model, options);
  let bytes: Uint8Array | undefined;
  let filled = 0;
  for await (const piece of pieces) {
    if (piece.length === size) return { bytes: piece, changes };
    bytes ??= new Uint8Array(size);
    bytes.set(piece, filled);
    filled += piece.length;
  }
  return { bytes: bytes as Uint8Array, changes };
}
