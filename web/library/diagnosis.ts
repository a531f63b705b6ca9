// What is wrong with the file, and the file mended.
import { LensError } from './error.js';
import type { CheckOptions } from './model.js';
import type { Session } from './session.js';

export type Diagnosis = never;
export interface RepairReport {
  bytes: Uint8Array;
}

export async function diagnose(_session: Session, _options: CheckOptions): Promise<Diagnosis[]> {
  throw new LensError('UNAVAILABLE', { name: 'diagnose' });
}

export async function repair(_session: Session, _options: CheckOptions): Promise<RepairReport> {
  throw new LensError('UNAVAILABLE', { name: 'repair' });
}
