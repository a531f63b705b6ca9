export * from '../words/names.js';
