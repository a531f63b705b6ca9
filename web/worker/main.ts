// The worker's entry point.
import { expose, type TransferHandler, transferHandlers } from 'comlink';
import { toFailure } from './failure.js';
import { openPageModel } from './page-model.js';

// Comlink keeps only an Error's message, but passes any other thrown value whole.
const thrown = transferHandlers.get('throw') as TransferHandler<{ value: unknown }, unknown>;
transferHandlers.set('throw', {
  ...thrown,
  serialize: ({ value }: { value: unknown }) => thrown.serialize({ value: toFailure(value) }),
});

// The lock is held for as long as the worker lives. A worker that is killed sends no event, but
// its lock is freed, and connection.ts is waiting for that.
const start = () => {
  expose(openPageModel);
  postMessage('ready');
};
const hold = () => {
  start();
  return new Promise(() => {});
};
if (navigator.locks) navigator.locks.request(self.name, hold).catch(start);
else start();
