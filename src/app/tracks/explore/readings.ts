// A marker's values, in words.
import type { Tracks } from '../../../model/tracks.ts';
import { element } from '../../../panel/dom.ts';
import type { MarkerState, TrackDetails } from '../../../scenes/tracks/details.ts';
import { clockStep, formatTime, formatValue, withUnit } from '../../../scenes/tracks/overlay/format.ts';

/** A name and its value. */
export type Reading = readonly [string, string];

const LONGEST_VALUE = 200;

export function readMarker(tracks: TrackDetails, marker: MarkerState, time: number): Reading[] {
  const { data } = tracks;
  const { timeUnit = 's', columns = {} } = data;
  const length = data.isGeographic ? 'm' : data.unit;
  const per = timeUnit === 'date' ? 's' : timeUnit;
  const speed = withUnit(formatValue(marker.speed, 3), length ? `${length}/${per}` : `per ${per}`);
  const whenAndHowFast: Reading[] = [
    ['Time', formatMoment(tracks, tracks.dataTime(time))],
    ['Speed', Number.isFinite(marker.speed) ? speed : '–'],
  ];
  const values = Object.entries(columns).map(([name, column]): Reading => {
    const value = column[marker.sample];
    return [
      name,
      typeof value === 'number' ? formatValue(value) : String(value).slice(0, LONGEST_VALUE) || '–',
    ];
  });
  // Tracks that had no times have no speed of their own either.
  return [...(timeUnit === 'distance' ? [] : whenAndHowFast), ...readPosition(data, marker), ...values];
}

export function readLife(tracks: TrackDetails, track: number): Reading[] {
  const { starts, times, timeUnit } = tracks.data;
  const samples: Reading = ['Samples', (starts[track + 1] - starts[track]).toLocaleString('en-US')];
  if (timeUnit === 'distance') return [samples];
  const [first, last] = [starts[track], starts[track + 1] - 1].map((i) => formatMoment(tracks, times[i]));
  return [['First', first], ['Last', last], samples];
}

/** Text that is the same is left alone, so that it can be selected and copied. */
export function showReadings(list: HTMLDListElement, readings: readonly Reading[]): void {
  if (list.children.length !== 2 * readings.length)
    list.replaceChildren(...readings.flatMap(() => [element('dt'), element('dd')]));
  for (const [i, text] of readings.flat().entries()) setText(list.children[i], text);
}

export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

function formatMoment({ data, span }: TrackDetails, time: number): string {
  return formatTime(data, time, Math.min(clockStep(span), 1));
}

function readPosition({ isGeographic, unit }: Tracks, { position }: MarkerState): Reading[] {
  const [x, y, z] = position;
  if (!isGeographic) {
    // Map coordinates have millions before the digits that matter.
    const digits = Math.max(Math.ceil(Math.log10(Math.max(...position.map(Math.abs)))) + 2, 4);
    const text = (z === 0 ? [x, y] : position).map((value) => formatValue(value, Math.min(digits, 15)));
    return [['Position', withUnit(text.join(', '), unit)]];
  }
  const degrees = (value: number, sides: string): string =>
    `${Math.abs(value).toFixed(5)}° ${sides[Number(value < 0)]}`;
  const place: Reading = ['Position', `${degrees(y, 'NS')}, ${degrees(x, 'EW')}`];
  return Math.abs(z) < 0.005 ? [place] : [place, ['Height', `${formatValue(z, 4)} m`]];
}
