import { ticks as roundNumbers } from 'd3-array';
import { utcTicks } from 'd3-time';
import { DAY, formatDate, formatFixed, MINUTE, withUnit } from '../../scenes/tracks/overlay/format.ts';
import type { Tick } from './ticks.ts';

const PIXELS_PER_LETTER = 6.5;
const PADDING_PIXELS = 14;
const PIXELS_PER_TICK = 80;
const DAY_AND_MONTH = new Intl.DateTimeFormat('en-GB', { timeZone: 'UTC', day: 'numeric', month: 'short' });
const MONTH = new Intl.DateTimeFormat('en-US', { timeZone: 'UTC', month: 'short' });

interface Mark {
  readonly time: number;
  readonly label: string;
}

/** Round times of the data, as close as their labels allow. */
export function placeDataTicks(from: number, to: number, unit: string, pixels: number): Tick[] {
  if (!(to > from)) return [];
  const widthOf = ({ label }: Mark): number => PIXELS_PER_LETTER * label.length + PADDING_PIXELS;
  for (let count = Math.ceil(pixels / PIXELS_PER_TICK); count > 0; count--) {
    const marks = unit === 'date' ? markDates(from, to, count) : markNumbers(from, to, count, unit);
    const shares = marks.map(({ time }) => (time - from) / (to - from));
    const fits = marks.every(
      (mark, i) => ((shares[i + 1] ?? Infinity) - shares[i]) * pixels >= widthOf(mark),
    );
    if (!fits) continue;
    // A label that the ruler's end cuts short would read as another number.
    return marks.map((mark, i) => ({
      share: shares[i],
      label: (1 - shares[i]) * pixels >= widthOf(mark) - PADDING_PIXELS / 2 ? mark.label : '',
    }));
  }
  return [];
}

function markNumbers(from: number, to: number, count: number, unit: string): Mark[] {
  const times = roundNumbers(from, to, count);
  const step = times.length > 1 ? times[1] - times[0] : (to - from) / 10;
  const shownUnit = unit === 'frame' || unit === 'distance' ? '' : unit;
  return times.map((time) => ({ time, label: withUnit(formatFixed(time, step), shownUnit) }));
}

/** Each is named by the largest part of the date that turns there. */
function markDates(from: number, to: number, count: number): Mark[] {
  const dates = utcTicks(new Date(Math.ceil(1000 * from)), new Date(Math.floor(1000 * to)), count);
  const step = dates.length > 1 ? (Number(dates[1]) - Number(dates[0])) / 1000 : (to - from) / 10;
  return dates.map((date) => {
    const time = Number(date) / 1000;
    if (time % DAY !== 0) {
      return { time, label: formatDate(time, step >= MINUTE ? MINUTE : Math.min(step, 1)).split(' ')[1] };
    }
    if (date.getUTCDate() > 1 || step < 28 * DAY) return { time, label: DAY_AND_MONTH.format(date) };
    return { time, label: date.getUTCMonth() > 0 ? MONTH.format(date) : String(date.getUTCFullYear()) };
  });
}
