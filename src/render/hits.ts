// Counts the markers in each pixel, by the same shaders that draw them. It is loaded on first use.
import { hasLines } from '../model/cloud.ts';
import { allClouds, type Picture } from '../model/picture.ts';
import type { PlacedCloud } from './placed-cloud.ts';
import type { BandInProgress, Rasteriser } from './rasteriser.ts';
import { paced } from './steps.ts';

/** How many markers half floats are first trusted to count at a time, and what that is divided by after a sum has rounded. */
const LONGEST_EXACT_RUN = 2 ** 19;
const RUN_SHORTENING = 8;

/** Adds to `hits`, which covers the whole picture, the markers in each pixel of the band. */
export async function addHits(
  rasteriser: Rasteriser,
  cloud: PlacedCloud,
  { band, depth, progress }: BandInProgress,
  hits: Uint32Array,
): Promise<void> {
  const counters = rasteriser.countersFor(cloud);
  const placedCloud = forHits(cloud, counters.keepsFractions);
  const { markers, unit } = placedCloud.exposure;
  const inputs = rasteriser.bandInputs(placedCloud, band, depth);
  const watch = progress.next(markers);
  let sums: Uint32Array | undefined;
  // Each shortening of the run multiplies the folds.
  for (let folding = 1; !sums; folding *= RUN_SHORTENING) {
    const exactRun = LONGEST_EXACT_RUN / folding;
    await paced(rasteriser.countMarkers(placedCloud, inputs, watch, { exactRun, folding }));
    sums = await counters.read();
  }
  const { width } = rasteriser;
  // Weights leave parts of markers. Each is carried to the next lit pixel, so that the total is right.
  let carried = unit >> 1;
  for (let pixel = 0; pixel < band.count * width; pixel++) {
    const sum = sums[pixel] + carried;
    hits[band.first * width + pixel] += Math.floor(sum / unit);
    carried = sum % unit;
  }
}

/** The same cloud, to be counted marker by marker: no colour, haze, lens or shutter. */
function forHits(placed: PlacedCloud, keepsFractions: boolean): PlacedCloud {
  const { cloud, exposure, optics } = placed;
  const unit = keepsFractions && exposure.layout !== 'single' ? exposure.unit : 1;
  return {
    ...placed,
    exposure: { ...exposure, markers: cloud.count, samples: 1, unit },
    optics: {
      ...optics,
      earlierRows: optics.rows,
      haze: [0, 1],
      blur: [0, 0],
      shutter: 0,
      unit,
      countsHits: true,
    },
  };
}

export function checkHasHits(picture: Picture): void {
  const clouds = allClouds(picture);
  if (clouds.length > 0 && !clouds.some(hasLines)) return;
  throw new Error(
    "hits needs a glowing cloud with no trail, such as the swarm's with style=glow and trail=0.",
  );
}
