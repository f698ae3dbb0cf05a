import type { Engine } from '../engine/engine.ts';
import { writeLink } from './link.ts';

/** Safari throws after 100 changes of address in 30 seconds. */
const INTERVAL_MS = 350;

export function linkTo(engine: Engine, showsUi: boolean): string {
  const { scene, params, orbit, speed, device, playing, time } = engine;
  const pausedAt = playing ? undefined : time;
  const query = writeLink({ scene, params, orbit, speed, pausedAt, showsUi, backend: device.choice });
  return new URL(query, location.href).href;
}

export function keepAddressCurrent(engine: Engine, showsUi: boolean): void {
  let isResting = false;
  const write = (): void => {
    const link = linkTo(engine, showsUi);
    if (isResting || link === location.href) return;
    history.replaceState(null, '', link);
    isResting = true;
    setTimeout(() => {
      isResting = false;
      write();
    }, INTERVAL_MS);
  };
  engine.on('change', write);
  write();
}
