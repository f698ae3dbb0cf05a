// The scene `tracks`, as it lies over a map that has the camera.
import { framing } from '../../model/camera.ts';
import { applyChanges, type Scene } from '../../model/scene.ts';
import type { Tracks } from '../../model/tracks.ts';
import { type CameraRules, namedViews } from '../../model/views.ts';
import { tracks } from '../../scenes/tracks/index.ts';
import type { Params, params } from '../../scenes/tracks/params.ts';

export const overlaidTracks: Scene<typeof params> = {
  ...tracks,
  // The orbit only holds the map's centre, from which the scene counts its places.
  cameraRules: { ...(namedViews() as CameraRules<Params>), limits: tracks.cameraRules?.limits },
  check(values) {
    checkFitsMap(values);
    tracks.check?.(values);
  },
  describe: (values) => ({ ...tracks.describe(values), rig: framing([1, 1, 1]) }),
};

function checkFitsMap({ data, projection, follow }: Params): void {
  if (!data) throw new TypeError('addTracks needs data: tracks in degrees, as parseTracks gives.');
  if (!data.isGeographic) {
    throw new RangeError(
      'A map needs tracks in degrees, and these are not. If they hold longitudes and latitudes, name those columns for parseTracks, or set isGeographic.',
    );
  }
  if (projection !== 'flat') throw new RangeError('On a map, projection must be flat.');
  if (follow) throw new RangeError('On a map, follow must be false. Move the map to follow a marker.');
}

const grounded = new WeakMap<Tracks, Tracks>();

/** The same tracks at height 0. What is not tracks at all is left for the scene to refuse. */
export function onGround(data: Tracks): Tracks {
  if (!data?.isGeographic || !hasHeights(data.positions ?? [])) return data;
  if (!grounded.has(data)) {
    const positions = Float64Array.from(data.positions);
    for (let i = 2; i < positions.length; i += 3) positions[i] = 0;
    grounded.set(data, { ...data, positions });
  }
  return grounded.get(data) as Tracks;
}

function hasHeights(positions: ArrayLike<number>): boolean {
  for (let i = 2; i < positions.length; i += 3) if (positions[i] !== 0) return true;
  return false;
}

/** Checks a change, and does its slow work in short tasks. The result is to be held until the change is made. */
export async function prepareChange(base: Params, changes: unknown): Promise<unknown> {
  return tracks.prepare?.(applyChanges(overlaidTracks, base, changes));
}
