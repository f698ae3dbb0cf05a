import showBackdrop from '../../wgsl/render/show_backdrop.wgsl?pass';
import showBoth from '../../wgsl/render/show_both.wgsl?pass';
import showGlow from '../../wgsl/render/show_glow.wgsl?pass';
import showSolids from '../../wgsl/render/show_solids.wgsl?pass';
import type { Backend, DepthUse, Span } from '../gpu/backend.ts';
import type { Shader } from '../gpu/shader.ts';
import type { Cloud } from '../model/cloud.ts';
import { allClouds, allDraws, type Draw, type Picture } from '../model/picture.ts';
import { bandRows, splitIntoBands } from './bands.ts';
import { sharesMarkers } from './exposure.ts';
import type { Size } from './frame.ts';

/** How a picture is drawn at one size, whatever the time and the camera. */
export interface Plan {
  readonly width: number;
  readonly height: number;
  readonly clouds: readonly Cloud[];
  readonly draws: readonly Draw[];
  /** Solids and clouds are cut into the same bands, so that a cloud can read the depth of its band. */
  readonly bands: readonly Span[];
  /** The height of a band. The last may have fewer. */
  readonly rows: number;
  readonly depthUse: DepthUse;
  /** The last pass, which puts together what the picture has. */
  readonly finish: Shader;
}

export function planPicture(backend: Backend, picture: Picture, { width, height }: Size): Plan {
  const clouds = allClouds(picture);
  const draws = allDraws(picture);
  const mostRows = Math.min(height, ...clouds.map((cloud) => backend.maxCounterRows(sharesMarkers(cloud))));
  const rows = bandRows(width, height, mostRows);
  return {
    width,
    height,
    clouds,
    draws,
    bands: splitIntoBands(height, rows),
    rows,
    depthUse: chooseDepthUse(clouds, draws),
    finish: chooseFinish(clouds, draws),
  };
}

function chooseDepthUse(clouds: readonly Cloud[], draws: readonly Draw[]): DepthUse {
  if (draws.every(({ surface }) => surface === 'sprite')) return 'none';
  return clouds.length > 0 && draws.some(({ surface }) => surface === 'opaque') ? 'read' : 'test';
}

function chooseFinish(clouds: readonly Cloud[], draws: readonly Draw[]): Shader {
  if (clouds.length > 0) return draws.length > 0 ? showBoth : showGlow;
  return draws.length > 0 ? showSolids : showBackdrop;
}
