// What shows where the tracks are: axes and a grid, or coasts and a graticule.
import { type Camera, type Layer, RADIANS, type Tracks } from '../../../index.ts';
import type { Params } from '../params.ts';
import { type Space, toData } from '../space.ts';
import { describeStage, type Stage } from '../stage.ts';
import { Viewport } from '../viewport.ts';
import { BALL } from './ball.ts';
import { COASTS } from './coasts.ts';
import type { GuideDetails } from './details.ts';
import { ruleGlobe, ruleMap } from './graticule.ts';
import { ruleGrid } from './grid.ts';
import { placeLabels } from './labels.ts';
import { arcLayer, type Line, lineLayer, type Ruling } from './ruling.ts';

export interface Guides {
  readonly layers: Layer[];
  /** To be spread into the picture's. */
  readonly details: { readonly guides?: GuideDetails };
}

const CREDIT = 'Natural Earth';

export function describeGuides(space: Space, { guides }: Pick<Params, 'guides'>, data: Tracks): Guides {
  const { layout } = space;
  if (!guides) return { layers: layout === 'globe' ? [BALL] : [], details: {} };
  const stage = describeStage(space);
  if (layout === 'globe') return globeGuides(stage);
  if (layout === 'flat') return mapGuides(stage);
  const { unit = '' } = data;
  const rule = (camera: Camera): Ruling<Line> => ruleGrid(stage, layout, unit, camera);
  return { layers: [lineLayer(rule)], details: { guides: { layout: layOut(rule, unit) } } };
}

function mapGuides(stage: Stage): Guides {
  const rule = (camera: Camera): Ruling<Line> => ruleMap(stage, camera);
  const groundShare = ({ target }: Camera): number => Math.cos(toData('flat', target)[1] * RADIANS);
  return {
    layers: [lineLayer(rule), COASTS.flat.layer()],
    details: { guides: { credit: CREDIT, layout: layOut(rule, 'm', groundShare) } },
  };
}

function globeGuides(stage: Stage): Guides {
  return {
    layers: [BALL, arcLayer((camera) => ruleGlobe(stage, camera)), COASTS.globe.layer()],
    details: { guides: { credit: CREDIT, layout: layOut(undefined, 'm') } },
  };
}

/** `trueLength` is that of one of the world's units, at the camera's target. */
function layOut(
  rule: ((camera: Camera) => Ruling<Line>) | undefined,
  unit: string,
  trueLength = (_: Camera): number => 1,
): GuideDetails['layout'] {
  return ({ camera, width, height }) => {
    const view = new Viewport(camera, width, height);
    return {
      labels: rule ? placeLabels(rule(camera), view) : [],
      scale: { unitsPerPixel: view.unitsPerPixel * trueLength(camera), unit },
    };
  };
}
