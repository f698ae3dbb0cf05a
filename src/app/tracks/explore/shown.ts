import type { Engine } from '../../../engine/engine.ts';
import type { Frame } from '../../../render/frame.ts';
import type { TrackDetails } from '../../../scenes/tracks/details.ts';
import type { TrackView } from '../../../scenes/tracks/overlay/marker.ts';

/** The frame on screen, when it is of tracks. Its size is in CSS pixels. */
export interface Shown extends TrackView {
  readonly frame: Frame;
}

export function findShown({ lastFrame: frame, canvas, details }: Engine): Shown | undefined {
  const tracks = frame.picture.details?.tracks as TrackDetails | undefined;
  if (!tracks || !details.tracks) return undefined;
  const { clientWidth: width, clientHeight: height } = canvas;
  return { frame, tracks, width, height, time: frame.time, camera: frame.camera };
}
