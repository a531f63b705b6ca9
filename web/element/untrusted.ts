/** At the end of an address, says that it may be a stranger's: like a link, it leaves the page's origin only with consent. */
export const UNTRUSTED = '#untrusted';
