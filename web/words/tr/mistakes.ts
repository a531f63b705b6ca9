export const mistakes = {};
