import { clamp, type Values } from './params.ts';
import type { Scene } from './scene.ts';

/** The changes with each number stopped at its limit, as the other parameters now stand. */
export function withinLimits(scene: Scene, params: Values, changes: Values): Values {
  const limits = scene.limits?.(params);
  const stopped = Object.entries(changes).map(([name, value]) => {
    const param = scene.params[name];
    const isNumeric = param?.kind === 'number' || param?.kind === 'optional';
    if (!isNumeric || typeof value !== 'number') return [name, value];
    return [name, clamp(clamp(value, { ...param, ...limits?.[name] }), param)];
  });
  return Object.fromEntries(stopped);
}
