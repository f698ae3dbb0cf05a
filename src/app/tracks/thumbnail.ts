import type { Tracks } from '../../model/tracks.ts';
import { shortWay, toWorld } from '../../scenes/tracks/space.ts';
import { drawLines, MOST_STROKES, spread } from '../saved/thumbnails.ts';

const MOST_LINES = 100;

/** Some of the tracks, whole, and from above. A frame would show only one moment of them. */
export function tracksThumbnail({ starts, positions, isGeographic }: Tracks): string {
  const place = (sample: number): number[] =>
    toWorld(isGeographic ? 'flat' : 'z', positions, 3 * sample, [0, 0, 0]);
  const [firstX] = place(0);
  const tracks = spread(starts.length - 1, MOST_LINES);
  const lines = tracks.map((track) =>
    spread(starts[track + 1] - starts[track], Math.floor((2 * MOST_STROKES) / tracks.length)).map((i) => {
      const [x, , z] = place(starts[track] + i);
      return [isGeographic ? shortWay(x - firstX) : x, z];
    }),
  );
  return drawLines(lines);
}
