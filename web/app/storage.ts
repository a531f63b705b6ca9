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
