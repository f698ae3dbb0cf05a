import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { compact } from '../../model/params.ts';
import { element } from '../../panel/dom.ts';
import type { Chart, Trace } from './charts.ts';

const LOGARITHMIC = 3;
const PAGE_HEIGHT = 190;
/** The room round a logarithmic plot's points, as a factor. */
const MARGIN = 1.3;

/** `scale` enlarges its text and lines. The canvas is drawn in a microtask. */
export function createPlot(chart: Chart, width: number, height: number, scale = 1): UPlot {
  // uPlot wants one rising list of x for all series, so each point has a place of its own in it.
  const points = chart.traces
    .flatMap((trace) => trace.points.map(([x, y]) => ({ trace, x, y })))
    .sort((a, b) => a.x - b.x);
  const columns = chart.traces.map((own) => points.map(({ trace, y }) => (trace === own ? y : null)));
  const axis = (format: (value: number) => string, size: number, space: number): UPlot.Axis => ({
    stroke: '#a3adc8',
    // uPlot scales only whole sizes by the pixel ratio.
    font: `${Math.round(12 * scale)}px system-ui, sans-serif`,
    grid: { stroke: 'rgb(160 180 255 / 9%)', width: scale },
    ticks: { show: false },
    gap: 6 * scale,
    size: size * scale,
    space: space * scale,
    values: (_, ticks) => ticks.map(format),
    filter: (_, ticks) => ticks,
    ...(chart.isLogarithmic && {
      splits: (plot, index, min, max) =>
        logarithmicTicks(min, max, (index === 0 ? plot.width : plot.height) / (space * scale)),
    }),
  });
  const logarithmic: UPlot.Scale = {
    distr: LOGARITHMIC,
    range: (_, min, max) => [min / MARGIN, max * MARGIN],
  };
  const fromZero = (room: number): UPlot.Scale => ({ range: (_plot, _min, max) => [0, room * max || 1] });
  const options: UPlot.Options = {
    width,
    height,
    padding: [8 * scale, 18 * scale, 0, 0],
    cursor: { show: false },
    legend: { show: false },
    scales: {
      x: { time: false, ...(chart.isLogarithmic ? logarithmic : fromZero(1)) },
      y: chart.isLogarithmic ? logarithmic : fromZero(1.15),
    },
    axes: [
      { ...axis(chart.formatX, 24, 56), ...(chart.xSteps && { incrs: chart.xSteps }) },
      axis(compact, 40, 28),
    ],
    series: [{}, ...chart.traces.map((trace) => describeSeries(trace, scale))],
  };
  return new UPlot(options, [points.map(({ x }) => x), ...columns]);
}

/** Plots that follow the width of their element. */
export class Plots {
  readonly element = element('div', { className: 'plots' });
  private plots: UPlot[] = [];

  constructor() {
    // In the next frame, since a change of size within the observer's own turn counts as a loop.
    new ResizeObserver(() => requestAnimationFrame(() => this.fit())).observe(this.element);
  }

  show(charts: readonly Chart[]): void {
    for (const plot of this.plots) plot.destroy();
    this.plots = charts.map((chart) => createPlot(chart, this.element.clientWidth || 300, PAGE_HEIGHT));
    const figures = charts.map(({ title }, i) =>
      element('figure', {}, element('figcaption', {}, title), this.plots[i].root),
    );
    this.element.replaceChildren(...figures);
  }

  private fit(): void {
    const width = this.element.clientWidth;
    for (const plot of this.plots) if (width > 0) plot.setSize({ width, height: PAGE_HEIGHT });
  }
}

function describeSeries({ style, colour }: Trace, scale: number): UPlot.Series {
  const size = { 'dotted line': 5, marks: 9, line: 0, dashes: 0 }[style] * scale;
  return {
    stroke: colour,
    width: (style === 'dashes' ? 1 : 1.5) * scale,
    spanGaps: true,
    points: { show: size > 0, size, width: 0, fill: colour },
    ...(style === 'dashes' && { dash: [4 * scale * devicePixelRatio, 4 * scale * devicePixelRatio] }),
    ...(style === 'marks' && { paths: () => null }),
  };
}

/** The finest round numbers of which no more than `room` lie between the ends. */
function logarithmicTicks(min: number, max: number, room: number): number[] {
  const ticksAt = (digits: number[], stride = 1): number[] => {
    const ticks = [];
    for (let power = Math.floor(Math.log10(min)); 10 ** power <= max; power += stride)
      ticks.push(...digits.map((digit) => digit * 10 ** power));
    return ticks.filter((tick) => tick >= min && tick <= max);
  };
  const choices = [[1, 1.5, 2, 3, 5, 7], [1, 2, 5], [1, 3], [1]].map((digits) => ticksAt(digits));
  return choices.find((ticks) => ticks.length <= room - 1) ?? ticksAt([1], 2);
}
