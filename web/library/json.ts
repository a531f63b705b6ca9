// Results as JSON text, which JSON.stringify would garble.
import { plainText } from '../words/wording.js';

/** Typed arrays become arrays, and numbers that are not finite become strings. */
export function* jsonPieces(value: unknown): Generator<string> {
  if (typeof value === 'number') {
    yield Number.isFinite(value) ? `${Object.is(value, -0) ? '-0' : value}` : `"${value}"`;
  } else if (typeof value !== 'object' || value === null) {
    yield plainText(JSON.stringify(value ?? null));
  } else if (Symbol.iterator in value) {
    let separator = '';
    yield '[';
    for (const item of value as Iterable<unknown>) {
      yield separator;
      yield* jsonPieces(item);
      separator = ',';
    }
    yield ']';
  } else {
    yield '{';
    for (const [i, [key, item]] of Object.entries(value)
      .filter(([, item]) => item !== undefined)
      .entries()) {
      yield `${i > 0 ? ',' : ''}${plainText(JSON.stringify(key))}:`;
      yield* jsonPieces(item);
    }
    yield '}';
  }
}
