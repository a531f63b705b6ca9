import { encodeFragment } from '../../library/link-format.js';
import type { LinkOptions, LinkReport } from '../../library/linking.js';
import { toSavedView } from '../../library/view.js';
import { besideScript } from '../connection.js';
import type { Opened } from '../opened.js';
import { shortView } from '../stored.js';

export async function linkTo({ contents, state, model }: Opened, options: LinkOptions): Promise<LinkReport> {
  const source = String(model.origin.source);
  const example = /^example:(.*)/.exec(source)?.[1];
  const head = { ...(example ? { example } : { url: source }), view: toSavedView(shortView(contents, state)) };
  return { link: (options.base ?? besideScript('./').href) + (await encodeFragment(head)) };
}
