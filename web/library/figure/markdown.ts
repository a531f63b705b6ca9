// A saved figure as a line of a README.

/** Any punctuation may be escaped in Markdown. */
const escaped = (words: string) => words.replace(/[\\`*_[\]<>&!#|~$@]/g, '\\$&');
const address = (text: string) => text.replace(/[()<> ]/g, (c) => `%${c.charCodeAt(0).toString(16)}`);

/** The image at `path`, as a link to the live view. */
export function figureMarkdown(description: string, path: string, link: string): string {
  const image = path.split(/[\\/]/).map(encodeURIComponent).join('/');
  return `[![${escaped(description)}](${address(image)})](${address(link)})`;
}
