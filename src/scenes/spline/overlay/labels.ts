// The names of the control points and of the construction's points.
import { vec3n } from 'wgpu-matrix';
import type { OverlayView, Vector } from '../../../index.ts';
import type { Box, Pen, TextStyle } from '../../pen.ts';
import { BASES } from '../bases.ts';
import type { Figure } from '../figure.ts';
import { construct, locate, pointOn, range } from '../spline.ts';
import { LabelPlacer } from './label-placer.ts';
import { type Pixel, polyline } from './shapes.ts';

const CONTROL_STYLE = { size: 14, isBold: true };
const TIER_STYLE = { size: 12, opacity: 0.8 };
/** Labels keep off so many points of the curves, shared among their segments. */
const CURVE_SAMPLES = 240;

export function paintLabels(
  pen: Pen,
  view: OverlayView,
  figure: Figure,
  t: number,
  taken: readonly Box[],
): void {
  const { path, splines, params, space } = figure;
  const toPixel = projector(view);
  const pixels = path.points.map(toPixel);
  const onCurves = splines.flatMap((spline) => {
    const samples = Math.ceil(CURVE_SAMPLES / spline.segments.length / splines.length) + 2;
    return spline.segments.flatMap((segment) =>
      range(0, samples).map((i) => toPixel(pointOn(spline, segment, i / samples))),
    );
  });
  const placer = new LabelPlacer(view, taken, pixels.filter(isShown), onCurves.filter(isShown));
  const sizeOf = (text: string, style: TextStyle & { size: number }): Pixel => [
    pen.measure(text, style),
    style.size,
  ];
  const write = (text: string, box: Box, style: TextStyle, point: readonly number[]): void => {
    const isBehind = space === 'sphere' && vec3n.dot([...point], view.camera.position) < 1;
    pen.write(text, box.x, box.y + box.height / 2, isBehind ? { ...style, opacity: 0.5 } : style);
  };

  for (const [i, pixel] of pixels.entries()) {
    const text = `P${i}`;
    const place = pixel && placer.place(pixel, sizeOf(text, CONTROL_STYLE), outward(pixels, i, path.closed));
    if (!place) continue;
    if (place.leader) polyline(pen, place.leader, pen.colours.text, 1, 0.5);
    write(text, place.box, CONTROL_STYLE, path.points[i]);
  }
  if (!params.construction) return;

  // These move, so they come last, and the control points' names stay where they are.
  const { named, marker } = constructionAt(figure, t);
  placer.keepClear([marker, ...named.values()].map(toPixel).filter(isShown));
  const markerPixel = toPixel(marker);
  for (const [text, point] of named) {
    const pixel = toPixel(point);
    const box = pixel && placer.placeBeside(pixel, sizeOf(text, TIER_STYLE), markerPixel ?? pixel);
    if (box) write(text, box, TIER_STYLE, point);
  }
}

/** The points that place the marker, by their names, but for the control points. */
function constructionAt(
  { splines: [spline] }: Figure,
  t: number,
): { named: Map<string, Vector>; marker: Vector } {
  const { segment, u } = locate(spline, t);
  const [base, ...tiers] = construct(spline, segment, u);
  const [marker] = tiers.pop() as Vector[];
  const named = new Map<string, Vector>();
  for (const [tier, points] of tiers.entries())
    for (const [i, point] of points.entries()) named.set(`${'AB'[tier]}${i}`, point);
  if (spline.isSpherical && BASES[spline.basis].kind === 'catmullRom') {
    named.set('Q1', base[1]).set('Q2', base[2]);
  } else {
    for (const [i, index] of segment.indices.entries())
      if (index < 0 || index === spline.pointCount) named.set(`P${index} (mirrored)`, base[i]);
  }
  return { named, marker };
}

/** The way that leads from both of a point's neighbours. At the end of an open path the tangent's arrow lies there. */
function outward(pixels: readonly (Pixel | undefined)[], index: number, closed: boolean): number {
  const [x, y] = pixels[index] as Pixel;
  const { length } = pixels;
  const aside = !closed && index === length - 1 ? Math.PI / 2 : 0;
  const angles = [index - 1, index + 1]
    .map((other) => pixels[closed ? (other + length) % length : other])
    .filter(isShown)
    .map((other) => Math.atan2(y - other[1], x - other[0]));
  const total = (part: (angle: number) => number): number =>
    angles.reduce((sum, angle) => sum + part(angle), 0);
  return Math.atan2(total(Math.sin), total(Math.cos)) + aside;
}

function isShown(pixel: Pixel | undefined): pixel is Pixel {
  return pixel !== undefined;
}

/** It gives nothing for a point that is out of the picture. */
function projector({ camera, width, height }: OverlayView): (point: readonly number[]) => Pixel | undefined {
  const m = camera.viewProjection;
  return (point) => {
    // Counted from the eye, since the matrix's float32 translation is too coarse far from zero.
    const [x, y, z] = vec3n.subtract([...point], camera.position);
    const [right, up, depth] = [0, 1, 3].map((row) => m[row] * x + m[4 + row] * y + m[8 + row] * z);
    if (!(Math.abs(right) < depth && Math.abs(up) < depth)) return undefined;
    return [((1 + right / depth) * width) / 2, ((1 - up / depth) * height) / 2];
  };
}
