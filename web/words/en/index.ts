import { findings } from './findings.js';
import { mistakes } from './mistakes.js';
import { page } from './page.js';
import { sentences } from './sentences.js';

export const messages = { ...findings, ...sentences, ...mistakes, ...page };
