import { countOf } from '../model/count-of.ts';

export function formatTarget(fps: number): string {
  return `${countOf(fps, 'frame')} a second`;
}

/** As in 45 s, 10 min or 2 min 5 s. */
export function formatDuration(seconds: number): string {
  const whole = Math.round(seconds);
  const [minutes, rest] = [Math.floor(whole / 60), whole % 60];
  if (minutes === 0) return `${rest} s`;
  return rest === 0 ? `${minutes} min` : `${minutes} min ${rest} s`;
}

export function formatFps(fps: number): string {
  return fps.toFixed(fps < 10 ? 2 : 1);
}

/** Rounded down, so that nothing short of all shows as 100%. */
export function formatShare(share: number): string {
  return `${Math.floor(1000 * share + 1e-9) / 10}%`;
}
