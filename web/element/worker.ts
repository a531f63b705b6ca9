import { expose } from 'comlink';
import { Engine } from './engine.js';

// The lock is held for as long as the worker lives. A worker that is killed sends no event, but
// its lock is freed, and connection.ts is waiting for that.
const start = () => {
  expose(new Engine());
  postMessage('ready');
};
const hold = () => {
  start();
  return new Promise(() => {});
};
if (navigator.locks) navigator.locks.request(self.name, hold).catch(start);
else start();
