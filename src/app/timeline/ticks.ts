/** In seconds. */
const STEPS = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600];
const LABEL_PIXELS = 64;

export interface Tick {
  /** From 0 to 1 along the ruler. */
  readonly share: number;
  readonly label: string;
}

/** Round times from `start` on, as close as their labels allow. */
export function placeTicks(start: number, span: number, pixels: number): Tick[] {
  const room = LABEL_PIXELS + 7 * Math.max(formatTime(Math.round(start + span)).length - 5, 0);
  const step = STEPS.find((seconds) => (seconds / span) * pixels >= room) ?? span;
  const ticks: Tick[] = [];
  for (let count = Math.ceil(start / step); count * step < start + span; count++) {
    ticks.push({ share: (count * step - start) / span, label: formatTime(count * step) });
  }
  return ticks;
}

/** In seconds, as the time field and links have it. */
function formatTime(seconds: number): string {
  return `${Number(seconds.toFixed(2))} s`;
}
