// Each sample's colour, and whether the filter hides it, as `wgsl/scenes/tracks/paint.wgsl` takes them.

import { HIDDEN, MISSING, RAMP_END } from '../../../wgsl/scenes/tracks/paint.wgsl?constants';
import { type Computation, createData, type Data } from '../../index.ts';
import { saturate } from '../math.ts';
import { inChunks, tabulate } from './chunks.ts';
import { parseLabels, parseRange } from './filter.ts';
import type { SampleValues } from './values.ts';

export interface Paints {
  readonly table: Data;
  /** Without them, every sample has its track's colour, and shows. */
  readonly hasPaints: boolean;
  /** Of all samples. */
  readonly shownShare: number;
  isShown(sample: number): boolean;
}

export interface Painting {
  readonly samples: number;
  readonly colours?: SampleValues;
  readonly filtered?: SampleValues;
  readonly filter: string;
}

export function* paintSamples({ samples, colours, filtered, filter }: Painting): Computation<Paints> {
  const passes = filtered && filter !== '' ? yield* compileFilter(filtered, filter) : undefined;
  const isShown = passes ?? ((): boolean => true);
  if (!colours && !passes) return { table: createData(1), hasPaints: false, shownShare: 1, isShown };

  const paintOf = colours ? painter(colours) : (): number => 0;
  let shown = 0;
  const table = yield* tabulate(Math.ceil(samples / 4), (words, first, end) => {
    for (let sample = 4 * first; sample < Math.min(4 * end, samples); sample++) {
      const isPassed = isShown(sample);
      words[sample - 4 * first] = paintOf(sample) | (isPassed ? 0 : HIDDEN);
      if (isPassed) shown++;
    }
  });
  return { table, hasPaints: true, shownShare: shown / samples, isShown };
}

function painter({ scale, numbers }: SampleValues): (sample: number) => number {
  if (scale.kind === 'labels') return (sample) => (numbers[sample] >= 0 ? numbers[sample] : MISSING);
  const { low, high } = scale;
  return (sample) => {
    if (!Number.isFinite(numbers[sample])) return MISSING;
    const share = high > low ? (numbers[sample] - low) / (high - low) : 0.5;
    return Math.round(saturate(share) * RAMP_END);
  };
}

function* compileFilter(
  { scale, numbers }: SampleValues,
  filter: string,
): Computation<(sample: number) => boolean> {
  if (scale.kind === 'range') {
    const { min, max } = parseRange(filter);
    return (sample) => numbers[sample] >= min && numbers[sample] <= max;
  }
  const wanted = new Set(parseLabels(filter));
  const isWanted = new Uint8Array(scale.labels.length);
  yield* inChunks(isWanted.length, (first, end) => {
    for (let i = first; i < end; i++) isWanted[i] = Number(wanted.has(scale.labels[i]));
  });
  const wantsMissing = wanted.has('');
  return (sample) => (numbers[sample] >= 0 ? isWanted[numbers[sample]] === 1 : wantsMissing);
}
