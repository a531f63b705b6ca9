// Fills message templates with facts.
//   {rows}            a number in the language's style, or a text with its control characters escaped
//   [{view}]          in square brackets, a number is an index and has no separators
//   {size:bytes}      also :hex, :exact, :percent, and :word, which looks the text up as "word.TEXT"
//   {unit:word:rows}  as :word, but "word.TEXT.one" if rows is 1
//   {rows|row|rows}   the first form for 1, else the second

const PLACEHOLDER = /(\[?)\{(\w+)(?::(\w+)(?::(\w+))?|\|([^|}]*)\|([^}]*))?\}/g;

export type Facts = Record<string, number | string>;
export type Table = Readonly<Record<string, string>>;

export interface Sayable {
  code: string;
  facts: Facts;
  pointer?: string;
  count?: number;
  accessor?: number;
}

/** Control characters can drive a terminal, and direction marks can disguise a name. */
export function plainText(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
    (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** "/meshes/0/primitives/1" as "meshes[0].primitives[1]". */
export function placeOf(pointer: string): string {
  const steps = pointer
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
  return steps.map((step, i) => (/^\d+$/.test(step) ? `[${step}]` : i > 0 ? `.${step}` : step)).join('');
}

/** The fewest digits that name this float32, or this double if it is not one. */
export function exactNumber(value: number): string {
  if (Object.is(value, -0)) return '-0';
  if (Number.isSafeInteger(value) || !Number.isFinite(value) || Math.fround(value) !== value) return String(value);
  let digits = 6;
  // Subnormals can need fewer digits than any other float.
  if (Math.abs(value) < 2e-38) digits = 1;
  while (Math.fround(Number(value.toPrecision(digits))) !== value) digits++;
  const short = Number(value.toPrecision(digits));
  return Math.abs(short) >= 1e15 ? short.toExponential() : String(short);
}

/** A cause's first sentence stands alone, as the verdict's line and as a heading. */
export function firstSentence(text: string): string {
  const end = text.search(/\. \P{Ll}/u);
  return end < 0 ? text : text.slice(0, end + 1);
}

/** The topics that word a finding or a failure. */
export const FINDINGS = [
  'findings',
  'links',
  'diagnosis',
  'explain',
  'tangents',
  'chain',
  'shapes',
  'outcome',
  'diff',
  'authoring',
] as const;

export class Wording {
  readonly lang: string;
  readonly #table: Record<string, string>;
  readonly #integers: Intl.NumberFormat;
  readonly #decimals: Intl.NumberFormat;

  constructor(lang: string, table: Table) {
    this.lang = lang;
    this.#table = { ...table };
    this.#integers = new Intl.NumberFormat(lang);
    this.#decimals = new Intl.NumberFormat(lang, { maximumSignificantDigits: 4 });
  }

  add(table: Table): void {
    Object.assign(this.#table, table);
  }

  has(key: string): boolean {
    return Object.hasOwn(this.#table, key);
  }

  /** Whether the template for this very case is there. */
  covers({ code, facts }: Sayable): boolean {
    return this.has(facts.case ? `${code}.${facts.case}` : code);
  }

  number(value: number): string {
    if (Number.isSafeInteger(value)) return this.#grouped(this.#integers, value || 0);
    if (!Number.isFinite(value)) return String(value);
    const size = Math.abs(value);
    return size < 1e-4 || size >= 1e7
      ? Number(value.toPrecision(2)).toExponential()
      : this.#grouped(this.#decimals, value);
  }

  /** Values from a file keep their decimal point in every language, so a point must not also part thousands. */
  #grouped(format: Intl.NumberFormat, value: number): string {
    return format
      .formatToParts(value)
      .map((part) => (part.type === 'group' && part.value === '.' ? '\u202f' : part.value))
      .join('');
  }

  bytes(size: number): string {
    const power = Math.min(Math.floor(Math.log2(Math.max(size, 1)) / 10), 4);
    const amount = size / 1024 ** power;
    const rounded = Number(amount.toPrecision(power > 0 && amount < 100 ? 2 : 4));
    return `${this.#grouped(this.#decimals, rounded)} ${['B', 'KiB', 'MiB', 'GiB', 'TiB'][power]}`;
  }

  say(key: string, facts: Facts = {}): string {
    const template = this.has(key) ? (this.#table[key] as string) : key;
    return template.replace(PLACEHOLDER, (_, bracket, name, style, count, one, many) => {
      const value = count && facts[count] === 1 ? `${facts[name]}.one` : (facts[name] ?? '');
      if (one !== undefined) return bracket + (value === 1 ? one : many);
      return bracket + this.#show(value, bracket && !style ? 'exact' : style);
    });
  }

  /** The template is "CODE.case" or "CODE", followed by "hint.HINT" if there is one. */
  finding({ code, facts, pointer = '', count = 1, accessor = -1 }: Sayable, more: Facts = {}): string {
    const key = this.has(`${code}.${facts.case}`) ? `${code}.${facts.case}` : code;
    const at = placeOf(pointer) || this.say('word.file');
    const owner = placeOf(pointer.split('/', 3).join('/')) || at;
    const named = accessor >= 0 ? `accessors[${accessor}]` : owner;
    const who = facts.semantic && accessor >= 0 ? `${named} (${facts.semantic})` : named;
    const all = { ...facts, ...more, at, owner, who, count };
    const sentences = [this.say(key, all)];
    if (facts.hint) sentences.push(this.say(`hint.${facts.hint}`, all));
    if (count > 1 && !this.#table[key]?.includes('{count')) sentences.push(this.say('word.repeats', all));
    return sentences.join(' ');
  }

  #show(value: number | string, style?: string): string {
    if (style === 'word') return this.say(`word.${value}`);
    if (typeof value === 'string') return plainText(value);
    if (style === 'bytes') return this.bytes(value);
    if (style === 'hex') return `0x${value.toString(16).padStart(2, '0')}`;
    if (style === 'percent') return new Intl.NumberFormat(this.lang, { style: 'percent' }).format(value);
    return style === 'exact' ? exactNumber(value) : this.number(value);
  }
}
