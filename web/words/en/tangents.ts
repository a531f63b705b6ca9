export const tangents = {} as const;
