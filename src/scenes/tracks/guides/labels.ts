// Puts the labels of a ruling on the screen.
import { vec3n } from 'wgpu-matrix';
import type { Vector } from '../../../index.ts';
import type { Viewport } from '../viewport.ts';
import type { GuideLabel } from './details.ts';
import type { Line, Ruling, Title } from './ruling.ts';

/** A label needs this much room beyond its anchor, across and down, in CSS pixels. */
const ROOM = [44, 20];
/** From an axis to its title, past the labels. */
const TITLE_GAP = [44, 24];
/** A line has all but faded out this far toward the window's edge. */
const FADED = 0.85;

export function placeLabels(ruling: Ruling<Line>, view: Viewport): GuideLabel[] {
  const { marks, titles = [] } = ruling;
  return [
    ...marks.flatMap((line) => labelLine(line, ruling, view) ?? []),
    ...titles.flatMap((title) => placeTitle(title, view) ?? []),
  ];
}

/** Beyond the line's start, or if there is no room, just inside where it enters the view. */
function labelLine(line: Line, { centre, reach }: Ruling<Line>, view: Viewport): GuideLabel | undefined {
  const { label: text } = line;
  if (text === undefined) return undefined;
  const [start, end] = [view.toClip(line.start), view.toClip(line.end)];
  const [first, last] = cutToView(start, end, view);
  if (!(first < last)) return undefined;
  if (vec3n.distance(vec3n.lerp(line.start, line.end, first), centre) > FADED * reach) return undefined;
  const [x, y] = toPixel(vec3n.lerp(start, end, first));
  const [dx, dy] = direction([x, y], toPixel(vec3n.lerp(start, end, last)));
  if (!Number.isFinite(dx)) return undefined;
  const outside = { text, x, y, dx: -dx, dy: -dy };
  return first === 0 && hasRoom(outside, view) ? outside : { ...outside, dx, dy };
}

function placeTitle({ text, place, inside, end }: Title, view: Viewport): GuideLabel | undefined {
  const clips = [place, inside, end].map((point) => view.toClip(point));
  const [at, from, [endX, endY]] = clips.map(toPixel);
  const [dx, dy] = direction(from, at);
  if (clips.some(([, , depth]) => depth <= 0) || !Number.isFinite(dx)) return undefined;
  const [x, y] = [at[0] + dx * TITLE_GAP[0], at[1] + dy * TITLE_GAP[1]];
  const outside = { text, x, y, dx, dy, isTitle: true };
  return hasRoom(outside, view) ? outside : { ...outside, x: endX, y: endY, dx: -dx, dy: -dy };
}

function hasRoom({ x, y, dx, dy }: GuideLabel, { width, height }: Viewport): boolean {
  const [outerX, outerY] = [x + dx * ROOM[0], y + dy * ROOM[1]];
  return outerX > 0 && outerX < width && outerY > 0 && outerY < height;
}

/** The shares of a line between which it is on the screen. */
function cutToView(start: Vector, end: Vector, { width, height }: Viewport): [number, number] {
  const inside = ([x, y, w]: Vector): number[] => [x, y, width * w - x, height * w - y];
  const [before, after] = [inside(start), inside(end)];
  let [first, last] = [0, 1];
  for (const [side, a] of before.entries()) {
    const b = after[side];
    if (a < 0 && b < 0) return [1, 0];
    if (a < 0) first = Math.max(first, a / (a - b));
    if (b < 0) last = Math.min(last, a / (a - b));
  }
  return [first, last];
}

function toPixel([x, y, w]: Vector): number[] {
  return [x / w, y / w];
}

function direction([fromX, fromY]: number[], [toX, toY]: number[]): number[] {
  const length = Math.hypot(toX - fromX, toY - fromY);
  return [(toX - fromX) / length, (toY - fromY) / length];
}
