// Comparing the open model with a second mesh, which the core then keeps and draws as your reading.
import type { CoreDiff } from '../../library/core-types.js';
import type { NamedBlob } from '../../library/sources/sources.js';
import { plainText } from '../../words/wording.js';
import type { Failure } from '../../worker/failure.js';

/** What the user has given. */
export interface SecondInput {
  files?: NamedBlob[];
  indices?: NamedBlob;
  layout: string;
  choose?: string;
}

export interface Second extends SecondInput {
  /** Another for each comparison. */
  id: number;
  name: string;
  /** It has neither while the core is at work. */
  found?: CoreDiff;
  failure?: Failure;
}

let lastId = 0;

/** `otherwise` names a layout that comes without files. */
export function newSecond(input: SecondInput, otherwise: string): Second {
  const { files = [], indices, layout, choose } = input;
  const main = files.find(({ path }) => /\.gl(b|tf)$/i.test(path)) ?? files[0];
  return {
    files: input.files,
    indices,
    layout,
    choose,
    id: ++lastId,
    name: plainText(choose ?? main?.path ?? otherwise),
  };
}
