// A Worker has no DOM and none of Node's modules, and each format's library must do without both.
import { expect, test, vi } from 'vitest';
import { parseTracks } from '../../src/index.ts';

const URLS = import.meta.glob('../fixtures/formats/{walk,trips}.*', {
  query: '?url',
  import: 'default',
  eager: true,
});

test.each(['walk.gpx', 'walk.kmz', 'trips.geojson', 'trips.parquet', 'trips.arrow'])(
  '%s is read in a Worker',
  async (name) => {
    const file = await (await fetch(URLS[`../fixtures/formats/${name}`])).blob();
    const readOnPage = vi.spyOn(Blob.prototype, 'arrayBuffer');
    const { ids, times, positions } = await parseTracks(new File([file], name));
    expect([ids, [...times], [...positions]]).toEqual([
      ['w'],
      [1709337570, 1709337630, 1709337690],
      [179.9, 10, 0, -179.9, 10.1, 0, -179.7, 10.2, 0],
    ]);
    expect(readOnPage).not.toHaveBeenCalled();
  },
);
