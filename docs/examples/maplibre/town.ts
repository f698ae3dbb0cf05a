// A made-up town and its traffic, so that the example needs no tiles and no file.
import type { StyleSpecification } from 'maplibre-gl';
import type { Tracks } from 'midge';

export const CENTRE: [number, number] = [4.9, 52.37];
const BLOCKS = 12;
const TURNS = 40;

function crossing(east: number, north: number): number[] {
  return [CENTRE[0] + 0.0016 * (east - BLOCKS / 2), CENTRE[1] + 0.001 * (north - BLOCKS / 2)];
}

const streets = Array.from({ length: BLOCKS + 1 }, (_, i) => [
  [crossing(i, 0), crossing(i, BLOCKS)],
  [crossing(0, i), crossing(BLOCKS, i)],
]).flat();

export const style: StyleSpecification = {
  version: 8,
  sources: { streets: { type: 'geojson', data: { type: 'MultiLineString', coordinates: streets } } },
  layers: [
    { id: 'land', type: 'background', paint: { 'background-color': '#e9e6df' } },
    {
      id: 'streets',
      type: 'line',
      source: 'streets',
      layout: { 'line-cap': 'square' },
      paint: {
        'line-color': '#fff',
        'line-width': ['interpolate', ['exponential', 2], ['zoom'], 12, 1.5, 20, 384],
      },
    },
  ],
};

/** Cars that pick a way at each crossing, with a sample every fifth of a block. */
export function drives(count: number): Tracks {
  const [starts, times, positions]: number[][] = [[0], [], []];
  const anyStreet = (): number => Math.floor(Math.random() * (BLOCKS + 1));
  for (let car = 0; car < count; car++) {
    const place = [anyStreet(), anyStreet()];
    let time = 60 * Math.random();
    const pace = 2 + 2 * Math.random();
    for (let turn = 0; turn < TURNS; turn++) {
      const axis = Math.round(Math.random());
      const from = place[axis];
      const way = from === 0 || (from < BLOCKS && Math.random() < 0.5) ? 1 : -1;
      for (let step = 1; step <= 5; step++) {
        place[axis] = from + (way * step) / 5;
        time += pace;
        times.push(time);
        positions.push(...crossing(place[0], place[1]), 0);
      }
    }
    starts.push(times.length);
  }
  return { starts, times, positions, isGeographic: true, timeUnit: 's' };
}
