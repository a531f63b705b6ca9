// Text from a file, kept as text in Markdown.
import { plainText } from '../../words/wording.js';

/** A code span, within which nothing is a link, a mention or a tag. */
export function codeSpan(text: string): string {
  const plain = plainText(text);
  const longest = (plain.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = '`'.repeat(longest + 1);
  return longest > 0 ? `${fence} ${plain} ${fence}` : `${fence}${plain || ' '}${fence}`;
}

/** In prose, every word that Markdown or GitHub would make something of becomes a code span. */
export function prose(text: string): string {
  const isActive = (word: string) => /[\\`*[\]<>&|~$@#]|^\W*_|_\W*$|:\S|www\.|^[-+=]+$/i.test(word);
  return plainText(text)
    .trim()
    .split(/\s+/)
    .map((word) => (isActive(word) ? codeSpan(word) : word))
    .join(' ');
}

/** The cells must hold nothing from a file. */
export function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
