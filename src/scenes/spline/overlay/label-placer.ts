import { type Box, overlaps } from '../../pen.ts';
import type { Pixel } from './shapes.ts';

/** From a point to the near side of its label, in pixels. A label in any ring but the first has a line to its point. */
const RINGS = [12, 28, 48, 72, 100];
const DIRECTIONS = 16;
const POINT_RADIUS = 8;
const PADDING = 2;
/** Lying on a curve is as bad as being turned this many radians from the best direction. */
const CURVE_COST = 4;

export interface Place {
  readonly box: Box;
  readonly leader?: readonly Pixel[];
}

/** Finds places for labels, one after another, so that none covers another, a point or a box that is taken. */
export class LabelPlacer {
  private readonly taken: Box[];

  constructor(
    private readonly picture: { readonly width: number; readonly height: number },
    taken: readonly Box[],
    points: readonly Pixel[],
    private readonly curvePoints: readonly Pixel[],
  ) {
    this.taken = [...taken];
    this.keepClear(points);
  }

  keepClear(points: readonly Pixel[]): void {
    for (const [x, y] of points) this.taken.push(grown({ x, y, width: 0, height: 0 }, POINT_RADIUS));
  }

  /** As near to the point, and to the direction `angle`, as there is room. There is no place in a dense crowd. */
  place(point: Pixel, size: Pixel, angle: number): Place | undefined {
    for (const gap of RINGS) {
      const candidates = Array.from({ length: DIRECTIONS }, (_, i) => {
        const turn = (2 * Math.PI * (i - DIRECTIONS / 2)) / DIRECTIONS;
        return { turn, box: boxBeside(point, size, angle + turn, gap) };
      });
      const [best] = candidates
        .filter(({ box }) => this.isFree(box))
        .map(({ turn, box }) => ({
          turn,
          box,
          cost: Math.abs(turn) + (this.isOnCurve(box) ? CURVE_COST : 0),
        }))
        .sort((a, b) => a.cost - b.cost);
      if (!best) continue;
      this.take(best.box);
      const leader = [POINT_RADIUS, gap - PADDING].map((reach) => moved(point, angle + best.turn, reach));
      return { box: best.box, leader: gap > RINGS[0] ? leader : undefined };
    }
    return undefined;
  }

  /** For a point that moves: on its side away from `centre`, or at right angles to that, or nowhere. */
  placeBeside(point: Pixel, size: Pixel, centre: Pixel): Box | undefined {
    const away = Math.atan2(point[1] - centre[1], point[0] - centre[0]);
    const box = [0, -1, 1]
      .map((turns) => boxBeside(point, size, away + (turns * Math.PI) / 2, RINGS[0]))
      .find((candidate) => this.isFree(candidate));
    if (box) this.take(box);
    return box;
  }

  private take(box: Box): void {
    this.taken.push(grown(box, PADDING));
  }

  private isFree(box: Box): boolean {
    const { width, height } = this.picture;
    const isInside = box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
    return isInside && !this.taken.some((other) => overlaps(box, other));
  }

  private isOnCurve(box: Box): boolean {
    const padded = grown(box, 2 * PADDING);
    return this.curvePoints.some(([x, y]) => overlaps(padded, { x, y, width: 0, height: 0 }));
  }
}

function moved([x, y]: Pixel, angle: number, distance: number): Pixel {
  return [x + distance * Math.cos(angle), y + distance * Math.sin(angle)];
}

function boxBeside(point: Pixel, [width, height]: Pixel, angle: number, gap: number): Box {
  const toEdge = Math.min(width / Math.abs(Math.cos(angle)), height / Math.abs(Math.sin(angle))) / 2;
  const [x, y] = moved(point, angle, gap + toEdge);
  return { x: x - width / 2, y: y - height / 2, width, height };
}

function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}
