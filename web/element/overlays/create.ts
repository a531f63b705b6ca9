// Each layer's code, with the element that it puts over a view, loads when the state first asks for it.
import type { CreateLayer } from '../state/open-model.js';

export const createLayer: CreateLayer = async (name, file) => {
  const unavailable = (error: unknown) =>
    Promise.reject({ code: 'UNAVAILABLE', facts: { name, reason: String(error) } });
  if (name === 'flaws') return (await import('./flaws.js').catch(unavailable)).create(file);
  if (name === 'labels') return (await import('./labels.js').catch(unavailable)).create(file);
  const [{ create }] = await Promise.all([import('./tangents.js'), import('./tangent-overlay.js')]).catch(unavailable);
  return create(file);
};
