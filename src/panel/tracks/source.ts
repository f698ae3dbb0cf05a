import type { TrackDetails } from '../../scenes/tracks/details.ts';
import type { Params } from '../../scenes/tracks/params.ts';

/** What the rows show and change. After a switch of scene it keeps its last values. */
export interface TrackSource {
  values(): Params;
  tracks(): TrackDetails;
  set(changes: Partial<Params>): Promise<void>;
}
