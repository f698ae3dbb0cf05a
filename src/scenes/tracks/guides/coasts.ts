// Draws the coasts that are in view, in as much detail as shows.

import { vec3n, vec4n } from 'wgpu-matrix';
import { MOST_RUNS, RUN } from '../../../../wgsl/scenes/tracks/guides/coasts.wgsl?constants';
import shader from '../../../../wgsl/scenes/tracks/guides/coasts.wgsl?draw';
import { clamp, type Layer, runInSlices, type Sight, type Vector } from '../../../index.ts';
import { viewSides } from '../../camera.ts';
import { saturate } from '../../math.ts';
import { EARTH_RADIUS, MAP_WIDTH, shortWay } from '../space.ts';
import {
  type CoastTable,
  LEVELS,
  type MapLayout,
  type Run,
  STEPS,
  TABLE_SIZE,
  tabulateCoasts,
} from './coast-table.ts';

const STRENGTH = 0.46;
/** How far a simplified coast may stray, in CSS pixels. */
const STRAY = 0.6;
/** In metres, for the rounding of a camera's matrix. */
const SLACK = 100;

/** One layout's coasts. They are loaded while the first picture that has them is built, so before it is drawn. */
class Coasts {
  private table?: CoastTable;
  private readonly tables = { coastPoints: { ...TABLE_SIZE, records: () => this.load() } };

  constructor(private readonly layout: MapLayout) {}

  layer(): Layer {
    const surface = this.layout === 'globe' ? 'translucent' : 'sprite';
    return {
      tables: this.tables,
      draws: [
        {
          shader,
          surface,
          items: RUN * MOST_RUNS,
          itemsAt: (_, sight) => RUN * this.findRuns(sight).length,
          vertices: 6,
        },
      ],
      animate: (_time, _speed, sight) => {
        const runs = new Float32Array(MOST_RUNS);
        runs.set(this.findRuns(sight).map(({ number }) => number));
        const anchor = this.groundNear(sight).map((metres, axis) => Math.round(metres / STEPS[axis]));
        // Close up they are kilometres out, so they are dimmed.
        const closeness = saturate(Math.log10(100 * sight.pixelsPerUnit));
        const coasts = {
          anchor: anchor.map((steps) => steps | 0),
          anchorPlace: anchor.map((steps, axis) => steps * STEPS[axis] - sight.origin[axis]),
          step: STEPS,
          strength: STRENGTH * (1 - 0.5 * closeness),
          runs,
        };
        return { coasts };
      },
    };
  }

  private async load(): Promise<Float32Array> {
    if (this.table) return this.table.records;
    const { readCoasts } = await import('./natural-earth.ts').catch((cause) => {
      throw new Error('The coasts could not be fetched. Try again, or turn guides off.', { cause });
    });
    this.table = await runInSlices(tabulateCoasts(readCoasts(), this.layout));
    return this.table.records;
  }

  /** Where the view needs its precision. The flat map wraps round it. */
  private groundNear({ camera: { target }, origin }: Sight): Vector {
    if (this.layout === 'globe') return vec3n.scale(vec3n.normalize(target), EARTH_RADIUS);
    return [origin[0], 0, clamp(target[2], { min: -MAP_WIDTH, max: MAP_WIDTH })];
  }

  private findRuns({ camera, origin, pixelsPerUnit }: Sight): Run[] {
    const level = LEVELS.findLastIndex((tolerance) => tolerance * pixelsPerUnit <= STRAY);
    const sides = viewSides(camera);
    const eyeDistance = vec3n.length(camera.position);
    const isInView = ({ centre, radius }: Run): boolean => {
      const x = this.layout === 'flat' ? origin[0] + shortWay(centre[0] - origin[0]) : centre[0];
      const place = [x, centre[1], centre[2], 1];
      const isBehindGlobe =
        this.layout === 'globe' &&
        vec3n.dot(centre, camera.position) + radius * eyeDistance < EARTH_RADIUS ** 2;
      return !isBehindGlobe && sides.every((side) => vec4n.dot(place, side) > -radius - SLACK);
    };
    return this.table?.levels[level].filter(isInView) ?? [];
  }
}

export const COASTS = { flat: new Coasts('flat'), globe: new Coasts('globe') };
