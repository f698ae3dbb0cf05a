// The basis functions and the speed, against t.
import { type Box, overlaps, type Pen } from '../../pen.ts';
import { basisColour } from '../bases.ts';
import type { Figure } from '../figure.ts';
import { locate, range, type Segment, type Spline, speedOn, weightsOn } from '../spline.ts';
import { Plot } from './plot.ts';
import { disc, polyline } from './shapes.ts';

const GAP = 8;
/** Shared among a spline's segments. */
const SAMPLES = 160;
/** For a plot's height over its width. */
const TALLEST = 0.85;
const NAME_HEIGHT = 12;
/** A basis function that stays under this weight has no peak to put its name on. */
const NO_PEAK = { t: 0, weight: 0.05 };

interface Sample {
  readonly t: number;
  readonly speed: number;
  readonly weights: readonly number[];
}

const samplesBySpline = new WeakMap<Spline, Sample[][]>();

function sampleOn(spline: Spline, segment: Segment, u: number): Sample {
  const t = segment.start + u * (segment.end - segment.start);
  return { t, speed: speedOn(spline, segment, u), weights: weightsOn(spline, segment, u) };
}

function sampleAt(spline: Spline, t: number): Sample {
  const { segment, u } = locate(spline, t);
  return sampleOn(spline, segment, u);
}

/** For each segment. Both its ends are sampled, so a jump in the speed shows as one. */
function samplesOf(spline: Spline): Sample[][] {
  const steps = 2 * Math.ceil(SAMPLES / spline.segments.length / 2) + 4;
  const samples =
    samplesBySpline.get(spline) ??
    spline.segments.map((segment) => range(0, steps + 1).map((i) => sampleOn(spline, segment, i / steps)));
  samplesBySpline.set(spline, samples);
  return samples;
}

export function paintPlots(pen: Pen, figure: Figure, t: number, area: Box): void {
  const [first, second] = splitInTwo(area);
  paintWeights(pen, figure.splines[0], t, first);
  paintSpeeds(pen, figure.splines, t, second);
}

/** One above the other at the picture's right, or side by side at its foot. */
function splitInTwo({ x, y, width, height }: Box): Box[] {
  if (x === 0) {
    const size = { width: (width - 3 * GAP) / 2, height: height - GAP };
    return [0, 1].map((i) => ({ x: GAP + i * (size.width + GAP), y, ...size }));
  }
  const size = { width: width - GAP, height: Math.min((height - 3 * GAP) / 2, TALLEST * width) };
  return [0, 1].map((i) => ({ x, y: (height + GAP) / 2 + (i - 1) * (size.height + GAP), ...size }));
}

function paintWeights(pen: Pen, spline: Spline, t: number, box: Box): void {
  const graphs = weightGraphs(spline);
  const all = graphs.flat(2).map(({ weight }) => weight);
  const title = spline.isSpherical ? 'Basis functions (flat)' : 'Basis functions';
  const plot = new Plot(
    pen,
    box,
    title,
    { min: Math.min(...all, -0.1), max: Math.max(...all, 1) },
    NAME_HEIGHT,
  );
  plot.paintAxes(spline, [0, 1], t);

  const { indices } = locate(spline, t).segment;
  const points = [...graphs.keys()];
  const active = points.filter((point) => indices.includes(point));
  const idle = points.filter((point) => !indices.includes(point));
  const paintGraph = (point: number, colour: string, width: number, opacity: number): void => {
    for (const piece of graphs[point]) {
      const pixels = piece.map((sample) => plot.toPixel(sample.t, sample.weight));
      polyline(pen, pixels, colour, width, opacity);
    }
  };
  for (const point of idle) paintGraph(point, pen.colours.text, 1, 0.25);
  for (const point of active) paintGraph(point, basisColour(pen.colours, spline.basis), 1.75, 1);
  const { weights } = sampleAt(spline, t);
  for (const point of active) disc(pen, plot.toPixel(t, weights[point]), 3, pen.colours.text);

  const taken: Box[] = [];
  for (const point of [...active, ...idle]) {
    const peak = graphs[point]
      .flat()
      .reduce((best, other) => (other.weight > best.weight ? other : best), NO_PEAK);
    if (peak === NO_PEAK) continue;
    const [x, y] = plot.toPixel(peak.t, peak.weight);
    const isBold = active.includes(point);
    const style = { size: 11, align: 'center', isBold, opacity: isBold ? 1 : 0.55 } as const;
    const width = pen.measure(`P${point}`, style) + 2;
    const place = { x: x - width / 2, y: y - NAME_HEIGHT - 2, width, height: NAME_HEIGHT };
    if (taken.some((other) => overlaps(place, other))) continue;
    taken.push(place);
    pen.write(`P${point}`, x, place.y + NAME_HEIGHT / 2, style);
  }
}

/** For each control point, its weight along each of the segments that it shapes. */
function weightGraphs(spline: Spline): { t: number; weight: number }[][][] {
  const samples = samplesOf(spline);
  return range(0, spline.pointCount).map((point) =>
    samples
      .filter((_, segment) => spline.segments[segment].indices.includes(point))
      .map((piece) => piece.map(({ t, weights }) => ({ t, weight: weights[point] }))),
  );
}

function paintSpeeds(pen: Pen, splines: readonly Spline[], t: number, box: Box): void {
  const fastest =
    Math.max(
      ...splines.flatMap((spline) =>
        samplesOf(spline)
          .flat()
          .map(({ speed }) => speed),
      ),
    ) || 1;
  const plot = new Plot(pen, box, 'Speed', { min: 0, max: fastest }, 4);
  const unit = 10 ** Math.floor(Math.log10(fastest));
  plot.paintAxes(splines[0], [0, unit * Math.floor(fastest / unit)], t);
  for (const spline of splines.toReversed()) {
    const colour = basisColour(pen.colours, spline.basis);
    const graph = samplesOf(spline)
      .flat()
      .map((sample) => plot.toPixel(sample.t, sample.speed));
    polyline(pen, graph, colour, spline === splines[0] ? 2.25 : 1.5);
    disc(pen, plot.toPixel(t, sampleAt(spline, t).speed), 3.5, colour);
  }
}
