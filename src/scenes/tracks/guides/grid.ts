// A grid at round values of the data's own axes: behind a flat set, or on the floor and far walls of a volume.
import { vec3n } from 'wgpu-matrix';
import type { Camera, Vector } from '../../../index.ts';
import type { Layout } from '../space.ts';
import type { Stage } from '../stage.ts';
import type { Line, Ruling, Title } from './ruling.ts';
import { findWindow, formatTick, multiplesWithin, roundStep, withAxis } from './window.ts';

const STRENGTH = { grid: 0.14, wall: 0.11, axis: 0.45 };
/** Round the data, as a share of its longest radius. */
const MARGIN = 0.05;
/** A straight line still gets a strip of grid, as a share of its length. */
const NARROWEST = 0.12;

/** One of the world's axes, as the grid has it. */
interface Axis {
  readonly index: number;
  readonly name: string;
  /** The ends of the grid. Lines along this axis have their labels at `near`. */
  readonly near: number;
  readonly far: number;
  /** Those ends, cut to the window. */
  readonly shown: readonly [number, number];
  readonly ticks: readonly { readonly at: number; readonly label: string }[];
}

export function ruleGrid(stage: Stage, layout: Layout, unit: string, camera: Camera): Ruling<Line> {
  const { kind, centre, radii, normal } = stage;
  const { view, reach, spacing } = findWindow(stage, camera);
  const longest = Math.max(...radii);
  const axes = [0, 1, 2].map((index): Axis => {
    const isUpright = index === normal;
    const radius = isUpright ? radii[index] : Math.max(radii[index] + MARGIN * longest, NARROWEST * longest);
    const [rightward, upward] = [view.right[index], view.up[index]];
    // A volume has its labels in front, and a plane below and to the left.
    const onScreen = Math.abs(upward) > Math.abs(rightward) ? upward : rightward;
    const way = isUpright ? 1 : Math.sign(kind === 'volume' ? -view.back[index] : onScreen) || 1;
    const [near, far] = [centre[index] - way * radius, centre[index] + way * radius];
    const low = Math.max(centre[index] - radius, camera.target[index] - reach);
    const high = Math.min(centre[index] + radius, camera.target[index] + reach);
    const step = roundStep(
      Math.min(spacing, longest / 3, isUpright && kind === 'volume' ? radius / 2 : spacing),
    );
    const sign = layout === 'z' && index === 2 ? -1 : 1;
    const ticks = multiplesWithin(step, low, high).map((at) => ({ at, label: formatTick(sign * at, step) }));
    const name = (layout === 'z' ? 'xzy' : 'xyz')[index] + (unit && ` (${unit})`);
    return {
      index,
      name,
      near,
      far,
      ticks,
      shown: low > high ? [near, near] : way > 0 ? [low, high] : [high, low],
    };
  });

  const upright = axes[normal];
  const [a, b] = axes.filter((axis) => axis !== upright);
  const floor = withAxis(centre, normal, upright.near);
  const parts = [ruleFloor(floor, a, b), ruleFloor(floor, b, a)];
  if (kind === 'volume') {
    // The heights are named at whichever end of the far walls is on the left.
    const isLeft = (b.far - b.near) * view.right[b.index] > (a.far - a.near) * view.right[a.index];
    parts.push(isLeft ? ruleWalls(centre, upright, b, a) : ruleWalls(centre, upright, a, b));
  }
  return {
    marks: parts.flatMap(({ lines }) => lines),
    titles: parts.map(({ title }) => title),
    centre: camera.target,
    reach,
  };
}

interface Part {
  readonly lines: Line[];
  readonly title: Title;
}

/** The lines that mark `axis` and run along `other`, and the edge that they start from. */
function ruleFloor(floor: Vector, axis: Axis, other: Axis): Part {
  const edge = withAxis(floor, other.index, other.near);
  const lines = axis.ticks.map(({ at, label }) => ({
    ...lineAlong(other, withAxis(floor, axis.index, at), STRENGTH.grid),
    label,
  }));
  return {
    lines: [...lines, lineAlong(axis, edge, STRENGTH.axis)],
    title: { text: axis.name, place: edge, inside: floor, end: withAxis(edge, axis.index, axis.far) },
  };
}

/** Level lines that start at the near end of `first`, and turn the far corner to go along `second`. */
function ruleWalls(centre: Vector, upright: Axis, first: Axis, second: Axis): Part {
  const corner = withAxis(withAxis(centre, first.index, first.far), second.index, second.far);
  const edge = withAxis(corner, first.index, first.near);
  const lines = upright.ticks.flatMap(({ at, label }) => {
    const level = withAxis(corner, upright.index, at);
    return [{ ...lineAlong(first, level, STRENGTH.wall), label }, lineAlong(second, level, STRENGTH.wall)];
  });
  return {
    lines: [...lines, lineAlong(upright, corner, STRENGTH.wall), lineAlong(upright, edge, STRENGTH.axis)],
    title: {
      text: upright.name,
      place: edge,
      inside: vec3n.midpoint(edge, corner),
      end: withAxis(edge, upright.index, upright.far),
    },
  };
}

function lineAlong({ index, shown }: Axis, through: Vector, strength: number): Line {
  return { start: withAxis(through, index, shown[0]), end: withAxis(through, index, shown[1]), strength };
}
