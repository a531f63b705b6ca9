export * from '../phrases/names.js';
