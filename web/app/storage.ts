// What the site keeps between visits. A browser can refuse it, and then a choice lasts only for the visit.

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`accessor-lens.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** An empty value forgets the key. */
export function remember(key: string, value: string): void {
  try {
    if (value) localStorage.setItem(`accessor-lens.${key}`, value);
    else localStorage.removeItem(`accessor-lens.${key}`);
  } catch {
    // Nothing depends on it.
  }
}

/** As recall(), for what lasts as long as the tab. */
export function recallInTab<T>(key: string): T | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(`accessor-lens.${key}`) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

export function rememberInTab(key: string, value: unknown): void {
  try {
    sessionStorage.setItem(`accessor-lens.${key}`, JSON.stringify(value));
  } catch {
    // The page goes on without it.
  }
}

/** The same on every page of the site in one tab. While any of them is open, it holds the lock of this name. */
export const tabId = recallInTab<string>('tab') ?? `tab-${Math.random()}`;
rememberInTab('tab', tabId);
navigator.locks?.request(tabId, { mode: 'shared' }, () => new Promise(() => {})).catch(() => {});
