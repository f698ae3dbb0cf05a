import { openBackend } from '../gpu/open.ts';
import type { Startup } from '../render/startup.ts';
import type { Clock } from './clock.ts';
import type { Viewport } from './viewport.ts';

/** How a renderer that keeps an element current gets its back ends: each on a new canvas. */
export function gpuForView(viewport: Viewport, clock: Clock): Pick<Startup, 'open' | 'joinPool'> {
  return {
    open: (kind) => openBackend(kind, { createCanvas: () => document.createElement('canvas') }),
    joinPool: async (findRenderer) =>
      new (await import('./view-context-user.ts')).ViewContextUser(findRenderer, viewport, clock),
  };
}
