// Starts what every first picture needs before the page is laid out, so that none of it waits for the model.
import { sharedGpu } from '../render/gpu.js';
import { Connection } from '../worker/connection.js';

// Making a context and its shaders blocks this thread, so it waits until the worker has been told what to fetch.
void Connection.get().then(() => setTimeout(sharedGpu));
