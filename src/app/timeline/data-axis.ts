// The timeline of the scene `tracks`, in the data's own time. It is loaded with that scene.
import type { Engine } from '../../engine/engine.ts';
import { compact } from '../../model/params.ts';
import { element } from '../../panel/dom.ts';
import { bindField } from '../../panel/field.ts';
import { seek } from '../../panel/playback.ts';
import { parseEnd } from '../../panel/tracks/parse-end.ts';
import type { TrackDetails } from '../../scenes/tracks/details.ts';
import { clockStep, formatClock, formatDate, formatValue } from '../../scenes/tracks/overlay/format.ts';
import { attempt } from '../messages.ts';
import { engineTime } from '../tracks/explore/times.ts';
import type { TimeAxis } from './axis.ts';
import { placeDataTicks } from './data-ticks.ts';

const SVG = 'http://www.w3.org/2000/svg';
const DEEPEST_ZOOM = 1e6;

export function createDataAxis(tracks: TrackDetails, duration: number): TimeAxis {
  const { data, span } = tracks;
  const [first, last] = span;
  const toData = (place: number): number => first + (place / duration) * (last - first);
  return {
    data,
    length: duration,
    span: { min: duration / DEEPEST_ZOOM, max: duration, start: duration },
    place: (time) => (last > first ? engineTime(tracks, duration, tracks.dataTime(time)) : time % duration),
    ticks: (start, shown, pixels) =>
      placeDataTicks(toData(start), toData(start + shown), data.timeUnit ?? 's', pixels),
    describe: (time) => formatClock(data, span, tracks.dataTime(time)),
    plot: (start, shown) => plotActivity(tracks.activity, start / duration, shown / duration),
  };
}

/** `start` and `shown` are shares of the whole. */
function plotActivity(activity: Float64Array, start: number, shown: number): Element {
  const most = activity.reduce((a, b) => Math.max(a, b), 0) || 1;
  const steps = activity.length;
  const [from, to] = [Math.floor(start * steps), Math.min(Math.ceil((start + shown) * steps), steps)];
  const x = (step: number): number => Math.min(Math.max((step / steps - start) / shown, 0), 1);
  const outline = Array.from(
    activity.subarray(from, to),
    (count, i) => `V${1 - count / most}H${x(from + i + 1)}`,
  );
  const path = document.createElementNS(SVG, 'path');
  path.setAttribute('d', `M0 1${outline.join('')}V1`);
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', '0 0 1 1');
  svg.setAttribute('preserveAspectRatio', 'none');
  svg.append(path);
  return element(
    'figure',
    {},
    svg,
    element('figcaption', {}, `Moving: up to ${compact(Math.ceil(most - 1e-6))}`),
  );
}

/** Shows the data's time, and goes to one that is typed. */
export function createDataTimeField(
  engine: Engine,
  tracks: TrackDetails,
  duration: number,
): { element: HTMLElement; input: HTMLInputElement; refresh(): void } {
  const { timeUnit = 's' } = tracks.data;
  const [first, last] = tracks.span;
  const step = clockStep(tracks.span);
  const title = { date: 'Date', frame: 'Frame', distance: 'Distance' }[timeUnit] ?? 'Time';
  const unit = { date: 'UTC', frame: '', distance: '' }[timeUnit] ?? timeUnit;
  const digits = Math.ceil(Math.log10(Math.max(Math.abs(first), Math.abs(last), step) / step)) + 1;
  const format = (time: number): string =>
    timeUnit === 'date' ? formatDate(time, step) : formatValue(step * Math.round(time / step) || 0, digits);

  const input = element('input', { name: 'dataTime' });
  input.dataset.unit = timeUnit;
  input.style.width = `${Math.max(format(first).length, format(last).length, timeUnit === 'date' ? 0 : digits + 1) + 3}ch`;
  const { refresh } = bindField(input, title, {
    get: () => tracks.dataTime(engine.time),
    format,
    parse: (text) => parseEnd(title, text, timeUnit),
    commit: (read) => attempt('setting time', () => seek(engine, engineTime(tracks, duration, read()))),
  });
  return { element: element('label', {}, element('span', {}, title), input, unit), input, refresh };
}
