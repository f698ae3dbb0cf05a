import { LONGEST_REACH } from '../../wgsl/render/show_counters.wgsl?constants';
import type { Backend, CounterLayout, DepthUse, Span } from '../gpu/backend.ts';
import type { Shader } from '../gpu/shader.ts';
import { type Cloud, hasLines } from '../model/cloud.ts';
import { allClouds, allDraws, type Draw, type Picture } from '../model/picture.ts';
import { bandRows, splitIntoBands } from './bands.ts';
import { marksTiles, showsInHalo } from './bloom.ts';
import { fadesWithin } from './exposure.ts';
import { chooseFinish } from './finish.ts';
import type { Size } from './frame.ts';
import { type Style, sampleMarkers } from './sampling.ts';

/**
 * How counters reach the screen. A compute shader can show the `counters` themselves. Otherwise they first become a
 * picture of `light`, or of just its lit `tiles`, which a bloom that is made from the counters can tell.
 */
export type ScreenRoute = 'counters' | 'tiles' | 'light';

/** How a picture is drawn at one size, whatever the time and the camera. */
export interface Plan {
  readonly width: number;
  readonly height: number;
  readonly clouds: readonly Cloud[];
  readonly draws: readonly Draw[];
  /** The code for those draws, if there are any. */
  readonly solids?: typeof import('./solids.ts');
  readonly style: Style;
  /** The layouts of the counters that the clouds need. */
  readonly layouts: readonly CounterLayout[];
  readonly hasTrails: boolean;
  /** The code that draws trails and curves, if there are any. */
  readonly lines?: typeof import('./lines.ts');
  /** Without compute shaders, only a table lets markers share the work on their family. */
  readonly tabulatesFamilies: boolean;
  /** Whether spots are finished before the last pass: to add up several clouds, or to give big ones a round halo. */
  readonly sumsSpots: boolean;
  readonly route: ScreenRoute;
  /** Solids and clouds are cut into the same bands, so that a cloud can read the depth of its band. */
  readonly bands: readonly Span[];
  /** The height of a band. The last may have fewer. */
  readonly rows: number;
  readonly depthUse: DepthUse;
  /** The last pass, which puts together what the picture has. Dark tiles have a shader of their own. */
  readonly finish: readonly Shader[];
}

/**
 * `isFrugal` takes more bands rather than more memory. Code that the `last` plan has is not imported again, since even
 * that takes a task, and a change would miss its frame.
 */
export async function planPicture(
  backend: Backend,
  picture: Picture,
  size: Size,
  style: Style,
  isFrugal = false,
  last?: Plan,
): Promise<Plan> {
  const { width, height } = size;
  const clouds = allClouds(picture);
  const draws = allDraws(picture);
  const layouts = [...new Set(clouds.map((cloud) => sampleMarkers(cloud, style).layout))].sort();
  const depthUse = chooseDepthUse(clouds, draws);
  const rows = bandRows(backend, size, { layouts, depthUse }, isFrugal);
  const sumsSpots =
    clouds.length > 1 || (style.hasBloom && clouds.some((cloud) => showsInHalo(cloud.size, size)));
  const isCountedAtOnce = clouds.length === 1 && rows === height && !sumsSpots;
  const route = isCountedAtOnce ? chooseShortRoute(backend, clouds[0], size, style) : 'light';
  const solids = draws.length > 0 ? (last?.solids ?? (await import('./solids.ts'))) : undefined;
  return {
    width,
    height,
    clouds,
    draws,
    solids,
    style,
    layouts,
    hasTrails: clouds.some(({ trail }) => trail > 0),
    lines: clouds.some(hasLines) ? (last?.lines ?? (await import('./lines.ts'))) : undefined,
    tabulatesFamilies: !backend.compute && clouds.some(({ shader }) => shader.families),
    sumsSpots,
    route,
    bands: splitIntoBands(height, rows),
    rows,
    depthUse,
    finish: chooseFinish(clouds.length > 0, route, style, solids?.ON_SOLIDS),
  };
}

function chooseShortRoute(backend: Backend, cloud: Cloud, size: Size, style: Style): ScreenRoute {
  if (backend.compute && fadesWithin(LONGEST_REACH, cloud.size * size.pixelRatio, style)) return 'counters';
  return backend.tiles && style.hasBloom && marksTiles(size) ? 'tiles' : 'light';
}

function chooseDepthUse(clouds: readonly Cloud[], draws: readonly Draw[]): DepthUse {
  if (draws.every(({ surface }) => surface === 'sprite')) return 'none';
  return clouds.length > 0 && draws.some(({ surface }) => surface === 'opaque') ? 'read' : 'test';
}
