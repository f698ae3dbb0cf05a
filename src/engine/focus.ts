// Focusing on a point of the view. It is loaded on first use.
import { vec3n } from 'wgpu-matrix';
import { LOOK } from '../model/look.ts';
import { clamp } from '../model/params.ts';
import { allClouds, countMarkers } from '../model/picture.ts';
import type { RecordRange } from '../render/readback.ts';
import { pointOnCanvas } from './canvas-point.ts';
import type { Engine } from './engine.ts';
import { showFocusRing } from './focus-ring.ts';

/** Markers are read in a few long runs, since each read is a round trip to the GPU, for which the picture waits. */
const RUNS = 8;
const RUN_LENGTH = 2 ** 16;

/** Markers count less and less away from the pointer, and not at all beyond its reach. In CSS pixels. */
const SPREAD = 8;
const REACH = 32;
/** The focus goes behind this share of the markers there: past a few strays, but before whatever the rest hide. */
const FRONT_SHARE = 0.15;

interface Candidate {
  /** In the units of the look's `focus`. */
  readonly depth: number;
  readonly weight: number;
}

export async function focusAt(engine: Engine, x: number, y: number): Promise<boolean> {
  const depth = frontDepth(await findCandidates(engine, x, y));
  if (depth === undefined) return false;
  await engine.setLook({ focus: clamp(Number(depth.toPrecision(4)), LOOK.focus) });
  return true;
}

export async function focusOnTap(engine: Engine, x: number, y: number): Promise<void> {
  if (allClouds(engine.picture).length === 0) return;
  const focused = focusAt(engine, x, y);
  void showFocusRing(engine.canvas, x, y, focused);
  await focused;
}

/** The reads are all asked for at once, so that they are of one scene and one moment. */
async function findCandidates(engine: Engine, x: number, y: number): Promise<Candidate[]> {
  const { picture, camera, canvas } = engine;
  const point = pointOnCanvas('focusAt', canvas, x, y);
  const markers = countMarkers(picture);
  // A scene's own `positions` may be of something else, such as a mesh.
  const own = picture.readers?.positions;
  if (own && (own.records !== markers || own.components < 3)) return [];
  const runs = sampleRuns(markers).map((run) =>
    Promise.all([engine.read('positions', run), engine.read('weights', run)]),
  );

  const m = camera.viewProjection;
  const distance = vec3n.distance(camera.position, camera.target);
  const candidates: Candidate[] = [];
  for (const [positions, weights] of await Promise.all(runs)) {
    const stride = positions.length / weights.length;
    for (let i = 0; i < weights.length; i++) {
      const clip = (row: number): number =>
        m[row] * positions[stride * i] +
        m[row + 4] * positions[stride * i + 1] +
        m[row + 8] * positions[stride * i + 2] +
        m[row + 12];
      const along = clip(3);
      const gap = Math.hypot(
        (point.width * (1 + clip(0) / along)) / 2 - point.x,
        (point.height * (1 - clip(1) / along)) / 2 - point.y,
      );
      if (along > 0 && gap < REACH && weights[i] > 0)
        candidates.push({
          depth: along / distance,
          weight: weights[i] * Math.exp(-0.5 * (gap / SPREAD) ** 2),
        });
    }
  }
  return candidates;
}

/** All the markers, or runs of them spread evenly from the first to the last. */
function sampleRuns(markers: number): RecordRange[] {
  if (markers <= RUNS * RUN_LENGTH) return markers > 0 ? [{}] : [];
  return Array.from({ length: RUNS }, (_, run) => ({
    first: Math.round((run * (markers - RUN_LENGTH)) / (RUNS - 1)),
    count: RUN_LENGTH,
  }));
}

function frontDepth(candidates: Candidate[]): number | undefined {
  let ahead = FRONT_SHARE * candidates.reduce((sum, { weight }) => sum + weight, 0);
  for (const { depth, weight } of candidates.sort((a, b) => a.depth - b.depth)) {
    ahead -= weight;
    if (ahead <= 0) return depth;
  }
  return undefined;
}
