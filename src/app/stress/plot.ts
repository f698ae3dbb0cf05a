import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { compact } from '../../model/params.ts';
import type { StressResult } from '../../stress/report.ts';

const COLOURS = { webgpu: '#5fc8ff', webgl2: '#ffb45f' };
const LOGARITHMIC = 3;

/** Frame time against count, for every trial, in the table's colours, with the target as a dashed line. */
export function plotTrials(results: readonly StressResult[], parent: HTMLElement): UPlot {
  const targetMs = 1000 / results[0].targetFps;
  const [counts, ...times] = UPlot.join(
    results.map(({ trials }) => {
      const sorted = trials.toSorted((a, b) => a.count - b.count);
      return [sorted.map(({ count }) => count), sorted.map(({ frameMs }) => frameMs)];
    }),
  );
  const axis = (label: string): UPlot.Axis => ({
    label,
    stroke: '#98a2bd',
    grid: { stroke: 'rgb(160 180 255 / 7%)', width: 1 },
    ticks: { show: false },
    size: 36,
    values: (_, ticks) => ticks.map((tick) => (tick === null ? '' : compact(tick))),
  });
  const options: UPlot.Options = {
    width: parent.clientWidth,
    height: 240,
    padding: [10, 20, 0, 0],
    cursor: { show: false },
    legend: { show: false },
    scales: { x: { time: false, distr: LOGARITHMIC }, y: { distr: LOGARITHMIC } },
    axes: [axis('markers'), axis('frame time, ms')],
    series: [
      {},
      ...results.map(({ backend }) => ({
        stroke: COLOURS[backend],
        spanGaps: true,
        points: { show: true, size: 5, fill: COLOURS[backend] },
      })),
      { stroke: '#dfe5f5', dash: [4, 4], points: { show: false } },
    ],
  };
  return new UPlot(options, [counts, ...times, Array.from(counts, () => targetMs)], parent);
}
