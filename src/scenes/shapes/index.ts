import plain from '../../../wgsl/scenes/shapes/morph.wgsl?cloud';
import coloured from '../../../wgsl/scenes/shapes/morph.wgsl?PAINTED&cloud';
import { MOST_SHAPES, TOUCHES } from '../../../wgsl/scenes/shapes/settings.wgsl?constants';
import { cloudLimits, defineScene, type Picture, type Shape, type Touch } from '../../index.ts';
import { cameraRules, isSolid, shapesRig } from './camera.ts';
import { type Params, params } from './params.ts';
import { airborne, blend, planPlayback } from './playback.ts';
import type { ShapeTable } from './table.ts';
import { findTargets, prepareTargets } from './targets.ts';
import { awaitLateFont, splitWords } from './words.ts';

/** A shape is an even sheet, with none of a crowd's bright knots, so it takes more light than one. */
const BRIGHTNESS = 2;
/** With that, ink covers all but a four-hundredth. */
const INK = 3;
/** In mid-flight the markers spread over about this much more, at a `swirl` of 1. */
const FLIGHT_AREA = 0.15;
/** How far behind a solid's middle its markers would fade to nothing. */
const SOLID_HAZE = 2.2;
/** How far one touch at full strength pushes, in its own radii. */
const TOUCH_PUSH = 0.6;

export const shapes = defineScene({
  name: 'shapes',
  params,
  cameraRules,
  limits: (values) => ({ ...cloudLimits(values), morph: { max: Math.max(countShapes(values) - 1, 1) } }),
  prepare: prepareTargets,
  describe,
});

function countShapes({ targets, text }: Params): number {
  return targets?.length || splitWords(text).length;
}

function describe(values: Params): Picture {
  const { count, size, trail, morph, swirl, wander, pointer, colours } = values;
  const targets = findTargets(values);
  const { shapes } = targets;
  const playback = planPlayback(values, shapes.length);
  const { stepSeconds, holdShare, ripplesPerStep } = playback;
  const hasColours = shapes.some((shape) => shape.hasColours);
  const settings = {
    list: listShapes(targets),
    length: shapes.length,
    morph: morph === null ? -1 : morph % shapes.length,
    stepsPerSecond: 1 / stepSeconds,
    holdShare,
    ripplesPerStep,
    swirl,
    wander,
    keepsColours: colours === 'own',
  };
  const areaAt = (time: number): number => {
    const at = playback.morphAt(time);
    return BRIGHTNESS * (blend(shapes, at, ({ area }) => area) + FLIGHT_AREA * swirl * airborne(at));
  };
  return {
    cloud: {
      shader: hasColours ? coloured : plain,
      count,
      size,
      trail,
      area: shapes[0].area,
      areaAt,
      ink: INK,
      haze: shapes.some(isSolid) ? SOLID_HAZE : 0,
      keepsToPalette: !hasColours,
      isSheet: hasColours,
      isEndless: count > 2000,
    },
    tables: { cells: targets },
    animate: (time, _speed, { touches = [] }) => ({
      shapes: {
        ...settings,
        step: playback.stepAt(time),
        darkestLight: blend(shapes, playback.morphAt(time), darkestLight),
        touches: listTouches(touches, pointer),
      },
    }),
    rig: shapesRig(shapes, playback, values),
    feelsPointer: pointer > 0,
    outdated: values.font && !values.targets?.length ? awaitLateFont() : undefined,
    details: { shapes, duration: shapes.length * stepSeconds },
  };
}

/** The black part of a logo would vanish as light, so it is lifted. That of a whole picture has the rest round it. */
function darkestLight({ area, radii: [width, height, depth] }: Shape): number {
  const isWholePicture = depth === 0 && area > 0.9 * 4 * width * height;
  return isWholePicture ? 0 : 0.1;
}

/** `list` in `settings.wgsl`. */
function listShapes({ shapes, rows }: ShapeTable): Float32Array {
  const list = new Float32Array(4 * MOST_SHAPES);
  for (const [i, { cellReach, radii }] of shapes.entries()) {
    const sweepScale = 1 / (radii[0] + 0.5 * radii[1] || 1);
    list.set([...rows[i], cellReach, sweepScale], 4 * i);
  }
  return list;
}

function listTouches(touches: readonly Touch[], pointer: number): Float32Array {
  const list = new Float32Array(4 * TOUCHES);
  for (const [i, [x, y, strength]] of touches.slice(0, TOUCHES).entries())
    list.set([x, y, TOUCH_PUSH * pointer * strength], 4 * i);
  return list;
}
