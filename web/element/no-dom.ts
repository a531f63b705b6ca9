// Server-side rendering imports the element where there is no DOM. The build puts these in place of
// the globals that Lit uses as it loads, so that nothing throws and no global is set.
const dom: Partial<typeof globalThis> = globalThis;

export const HTMLElement = dom.HTMLElement ?? class {};
export const document = dom.document ?? { createTreeWalker: () => ({}) };
