import type { Engine } from '../engine/engine.ts';
import { clamp } from '../model/params.ts';
import { SPEED, TIME } from '../model/time.ts';

const FRAMES_PER_SECOND = 60;
const SPEED_STEP = 1.25;
const SLOWEST = 0.01;

export function togglePlay(engine: Engine): void {
  if (engine.playing) engine.pause();
  else engine.play();
}

export function seek(engine: Engine, seconds: number): void {
  engine.pause();
  engine.time = clamp(seconds, TIME);
}

export function stepFrames(engine: Engine, frames: number): void {
  const frame = Math.round(engine.time * FRAMES_PER_SECOND) + frames;
  seek(engine, Number((frame / FRAMES_PER_SECOND).toFixed(6)));
}

export function scaleSpeed(engine: Engine, steps: number): void {
  const speed = Math.min(Number((engine.speed * SPEED_STEP ** steps).toPrecision(12)), SPEED.max);
  engine.speed = Math.max(speed, steps > 0 ? SLOWEST : Math.min(SLOWEST, engine.speed));
}
