// The model that a page's own address names with ?src=.
import { UNTRUSTED } from '../library/view.js';

/**
 * Only this site's own files open unasked: an address must not make a visitor fetch from elsewhere.
 * Another host's becomes a link, for which the element asks first, as it does if this site redirects elsewhere.
 */
export async function namedSource(src: string): Promise<string> {
  if (src.startsWith('example:')) return src;
  const url = Object.assign(document.createElement('a'), { href: src });
  if (url.origin === location.origin) return url.href.replace(/#.*/s, '') + UNTRUSTED;
  return (await import('../library/links/format.js')).encodeFragment({ url: url.href, view: { overrides: [] } });
}
