// How the data's times and values are written, on the picture and in the page.
import type { Tracks } from '../../../index.ts';

export const MINUTE = 60;
export const DAY = 86_400;
/** The steps that a clock tells apart over the whole of the data. */
const CLOCK_STEPS = 2000;

export function trackId({ ids }: Tracks, track: number): string {
  return String(ids?.[track] ?? track);
}

/** A time of the data, as finely as a clock over its `span` needs. */
export function formatClock(data: Tracks, span: readonly [number, number], time: number): string {
  return formatTime(data, time, clockStep(span));
}

/** A power of ten. */
export function clockStep([first, last]: readonly [number, number]): number {
  return 10 ** Math.round(Math.log10((last - first) / CLOCK_STEPS || 1));
}

/** With its unit, and enough digits to tell apart two times that are `step` apart. */
export function formatTime({ timeUnit = 's' }: Tracks, time: number, step: number): string {
  if (timeUnit === 'date') return `${formatDate(time, step)}${step < DAY ? ' UTC' : ''}`;
  if (timeUnit === 'frame') return `Frame ${formatFixed(time, Math.max(step, 0.1))}`;
  return withUnit(formatFixed(time, step), timeUnit === 'distance' ? '' : timeUnit);
}

/** In UTC, as in 2024-03-01 23:59:30, without what is much finer than `step`. */
export function formatDate(seconds: number, step: number): string {
  const date = new Date(Math.round(1000 * seconds));
  if (Number.isNaN(date.getTime())) return formatValue(seconds);
  const [day, clock] = date.toISOString().split('T');
  if (step >= DAY) return day;
  const length = step >= MINUTE / 2 ? 5 : step >= 1 ? 8 : 9 + Math.min(decimalsFor(step), 3);
  return `${day} ${clock.slice(0, length)}`;
}

/** The width stays the same as the value changes. */
export function formatFixed(value: number, step: number): string {
  const digits = decimalsFor(step);
  if (digits > 12 || Math.abs(value) >= 1e15) return formatValue(value);
  return value.toLocaleString('en-US', {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay: 'negative',
  });
}

/** A whole number keeps all its digits, since it may be a code. */
export function formatValue(value: number, digits = 6): string {
  if (!Number.isFinite(value)) return '–';
  const isWhole = Number.isInteger(value) || Math.abs(value) >= 10 ** digits;
  return String(isWhole && Math.abs(value) < 1e16 ? Math.round(value) : Number(value.toPrecision(digits)));
}

/** A value on a scale from `low` to `high`, with the digits that matter there. */
export function formatInRange(value: number, unit: string, low: number, high: number): string {
  const step = (high - low) / 100;
  if (unit === 'date') return formatDate(value, step * 10 || 1);
  if (!(step > 0)) return formatValue(value);
  const digits = Math.ceil(Math.log10(Math.max(Math.abs(low), Math.abs(high)) / step));
  return formatValue(value, Math.min(Math.max(digits, 3), 15));
}

/** With all the digits that it has, as for one that the user gave. */
export function formatExactly(value: number, unit: string): string {
  if (unit !== 'date') return String(value);
  return formatDate(value, [DAY, MINUTE, 1].find((step) => value % step === 0) ?? 0.001);
}

export function withUnit(text: string, unit = ''): string {
  return unit ? `${text} ${unit}` : text;
}

/** An empty label is a missing value. */
export function labelText(label: string): string {
  return label === '' ? '(no value)' : label;
}

function decimalsFor(step: number): number {
  // The margin keeps a step of 0.1 from asking for two digits.
  return Math.max(Math.ceil(-Math.log10(step) - 1e-6), 0);
}
