import type { Path } from '../curves/path.ts';
import type { Engine } from '../engine/engine.ts';
import type { Preset } from '../io/preset.ts';

export function captureState({ scene, params, orbit, speed, playing, time }: Engine): Preset {
  return { scene, params, orbit, speed, pausedAt: playing ? undefined : time };
}

/** The user's own path, if there is one. */
export function userPath({ params }: Pick<Preset, 'params'>): Path | null {
  return (params.path as Path | undefined) ?? null;
}

export function restoreView(engine: Engine, { orbit, speed, pausedAt }: Preset): void {
  engine.orbit = orbit;
  engine.speed = speed;
  if (pausedAt === undefined) return;
  engine.pause();
  engine.time = pausedAt;
}
