// What the plots show, on the page and on the card alike.
import { compact } from '../../model/params.ts';
import type { SoakFigures, StressResult } from '../../stress/report.ts';

const COLOURS = ['#5fc8ff', '#ffb45f', '#5ff0c0', '#c792ff', '#f5e663', '#ff8fc8', '#8fa2ff', '#b5e07a'];
const TARGET_COLOUR = '#dfe5f5';
export const WRONG_COLOUR = '#ff6b5e';

type Point = readonly [x: number, y: number];

export interface Trace {
  readonly style: 'dotted line' | 'line' | 'dashes' | 'marks';
  readonly colour: string;
  readonly points: readonly Point[];
}

export interface Chart {
  readonly title: string;
  readonly isLogarithmic: boolean;
  readonly traces: readonly Trace[];
  formatX(value: number): string;
  /** The steps that the x axis may be divided in. */
  readonly xSteps?: number[];
}

/** Of the result in this column of the table. */
export function colourFor(column: number): string {
  return COLOURS[column % COLOURS.length];
}

/** Frame time against count, and the rate against time if any result has a soak. */
export function chartResults(results: readonly StressResult[]): Chart[] {
  const soaks = results.map(({ soak }) => soak);
  return [chartTrials(results), ...(soaks.some((soak) => soak?.samples.length) ? [chartSoaks(soaks)] : [])];
}

function chartTrials(results: readonly StressResult[]): Chart {
  // The trial of a single marker would squeeze all the others into a corner.
  const lines = results.map(({ trials }) =>
    trials.filter(({ count }) => count > 1).map(({ count, frameMs }): Point => [count, frameMs]),
  );
  const counts = lines.flat().map(([count]) => count);
  const ends = counts.length > 0 ? [Math.min(...counts), Math.max(...counts)] : [1];
  const targets = [...new Set(results.map(({ targetFps }) => 1000 / targetFps))];
  return {
    title: 'Frame time in ms, by markers. The dashes are the target.',
    isLogarithmic: true,
    formatX: compact,
    traces: [
      ...targets.map(
        (ms): Trace => ({ style: 'dashes', colour: TARGET_COLOUR, points: ends.map((count) => [count, ms]) }),
      ),
      ...lines.map((points, column): Trace => ({ style: 'dotted line', colour: colourFor(column), points })),
    ],
  };
}

export function chartSoaks(soaks: readonly (SoakFigures | undefined)[]): Chart {
  const lines = soaks.map((soak, column): Trace => {
    const points = soak?.samples.map(({ seconds, fps }): Point => [seconds, fps]) ?? [];
    return { style: points.length > 30 ? 'line' : 'dotted line', colour: colourFor(column), points };
  });
  const wrong = soaks.flatMap((soak) =>
    (soak?.wrongAt ?? []).map((at): Point => {
      const sample = soak?.samples.findLast(({ seconds }) => seconds <= at) ?? soak?.samples[0];
      return [at, sample?.fps ?? 0];
    }),
  );
  return {
    title: `Frames a second, through the soak.${wrong.length > 0 ? ' Red marks are wrong frames.' : ''}`,
    isLogarithmic: false,
    formatX: (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
    xSteps: [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600],
    traces: [...lines, { style: 'marks', colour: WRONG_COLOUR, points: wrong }],
  };
}
