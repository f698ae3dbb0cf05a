// How the path editor treats the lab's points.
import { vec3n } from 'wgpu-matrix';
import { withPointAfter, withPointAt } from '../../curves/edits.ts';
import { checkPath, type Path, type Point } from '../../curves/path.ts';
import { type Figure, figureIn } from '../../scenes/spline/figure.ts';
import { layOut } from '../../scenes/spline/layout.ts';
import { chooseSpace, direction } from '../../scenes/spline/points.ts';
import type { PointRules } from '../paths/editor.ts';
import type { Pixel, Projection } from '../paths/projection.ts';
import type { Workspace } from '../work/workspace.ts';

/** As a share of the last step, which keeps a point that is added past the end in view. */
const PAST_THE_END = 0.3;
/** Finer than a pixel at any useful zoom, and short in a link. */
const SPHERE_DIGITS = 5;

export function labRules(workspace: Workspace): PointRules {
  const { engine } = workspace;
  const figure = (): Figure => figureIn(engine.details) as Figure;

  const edit: PointRules['edit'] = (change, key) => {
    const changes = (): { path: Path; space: string } => {
      const { path: shown, space, params } = figure();
      const { points, closed } = change(shown);
      const path = checkPath({ points: space === 'sphere' ? points.map(roundedDirection) : points, closed });
      // Points in space that have come to lie flat stay in space, or the camera would jump.
      return { path, space: chooseSpace(params.space, path) === space ? params.space : space };
    };
    return workspace.set(changes, key, { holdsCamera: true });
  };

  const move: PointRules['move'] = (projection, point, dx, dy, away) => {
    const { space } = figure();
    if (space !== 'sphere') return projection.move(point, dx, dy, space === 'plane' ? 0 : away);
    const from = projection.toPixel(point);
    if (!from || (dx === 0 && dy === 0)) return point;
    const isBehind = vec3n.dot([...point], engine.camera.position) < 0.98;
    return onSphere(projection, { x: from.x + dx, y: from.y + dy }, isBehind);
  };

  const addAt: PointRules['addAt'] = (path, projection, pixel) => {
    const { space, params } = figure();
    const { clientWidth: width, clientHeight: height } = engine.canvas;
    const { plots } = layOut(width / height, params.plots);
    if (pixel.x >= plots.x * width && pixel.y >= plots.y * height) return undefined;

    const pixels = path.points.map((point) => projection.toPixel(point) ?? { x: 1e9, y: 1e9 });
    const index = cheapestInsertion(pixels, path.closed, pixel);
    const neighbour = Math.max(index - 1, 0);
    const point =
      space === 'sphere'
        ? onSphere(projection, pixel, false)
        : projection.move(
            path.points[neighbour],
            pixel.x - pixels[neighbour].x,
            pixel.y - pixels[neighbour].y,
          );
    return { path: { ...path, points: path.points.toSpliced(index, 0, point) }, index };
  };

  return { edit, move, addAt, addAfter };
}

/** The new point loses its rounding error, which would lengthen the link. */
function addAfter(path: Path, index: number): Path {
  const added = withPointAfter(path, index, PAST_THE_END);
  const [x, y, z] = added.points[index + 1].map((value) => Number(value.toPrecision(14)));
  return withPointAt(added, index + 1, [x, y, z]);
}

function roundedDirection(point: Point): Point {
  const [x, y, z] = direction(point).map((value) => Number(value.toFixed(SPHERE_DIGITS)) + 0);
  return [x, y, z];
}

/** The point of the unit sphere that shows at a pixel. Beside the sphere, it is the nearest point of its outline. */
function onSphere(projection: Projection, pixel: Pixel, isBehind: boolean): Point {
  const { origin, direction: ray } = projection.rayThrough(pixel);
  const nearest = vec3n.addScaled(origin, ray, -vec3n.dot(origin, ray));
  const halfChord = Math.sqrt(Math.max(1 - vec3n.lengthSq(nearest), 0));
  if (halfChord > 0) {
    const [x, y, z] = vec3n.addScaled(nearest, ray, isBehind ? halfChord : -halfChord);
    return [x, y, z];
  }
  // The outline is the circle of points whose dot product with the eye is 1.
  const centre = vec3n.scale(origin, 1 / vec3n.lengthSq(origin));
  const outward = vec3n.normalize(vec3n.addScaled(nearest, centre, -vec3n.dot(nearest, origin)));
  const [x, y, z] = vec3n.addScaled(centre, outward, Math.sqrt(1 - vec3n.lengthSq(centre)));
  return [x, y, z];
}

/** The index at which a new point lengthens the control polygon least. */
function cheapestInsertion(pixels: readonly Pixel[], closed: boolean, added: Pixel): number {
  const gap = (a: Pixel, b: Pixel): number => Math.hypot(a.x - b.x, a.y - b.y);
  const detours = pixels.map((before, i) => {
    const after = closed ? pixels[(i + 1) % pixels.length] : pixels[i + 1];
    return gap(before, added) + (after ? gap(added, after) - gap(before, after) : 0);
  });
  const costs = [closed ? Number.POSITIVE_INFINITY : gap(added, pixels[0]), ...detours];
  return costs.indexOf(Math.min(...costs));
}
