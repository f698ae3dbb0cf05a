import links from '../../wgsl/render/links.wgsl?lines';
import occludedLinks from '../../wgsl/render/links.wgsl?OCCLUDED&lines';
import { TABLE_WIDTH } from '../../wgsl/render/trails.wgsl?constants';
import {
  type Backend,
  type Counters,
  type Inputs,
  MOST_LINES,
  type PipelineSpec,
  type Texture,
} from '../gpu/backend.ts';
import type { Cloud } from '../model/cloud.ts';
import type { Pacer, Watcher } from './pacer.ts';
import type { PlacedCloud } from './placed-cloud.ts';
import type { Steps } from './steps.ts';

const TABLE_ROWS = 128;

/** Draws trails as lines, some at a time: a kernel tabulates their points, and then these are joined up. */
export class Trails {
  private readonly points: Texture;

  static pipelines({ shader }: Cloud, isOccluded: boolean): PipelineSpec[] {
    return [
      [shader.trail, 'rgba32uint'],
      [isOccluded ? occludedLinks : links, 'lines'],
    ];
  }

  constructor(
    private readonly backend: Backend,
    private readonly pacer: Pacer,
  ) {
    this.points = backend.createTexture(TABLE_WIDTH, TABLE_ROWS, 'rgba32uint');
  }

  /** `inputs` are the uniform `cloud`, and the solids' `depth` if there is any. */
  *draw(placedCloud: PlacedCloud, counters: Counters, inputs: Inputs, watch: Watcher): Steps {
    const { cloud, placed, exposure } = placedCloud;
    const { trails: all, markers, unit } = exposure;
    if (!all) return;
    const { backend, points } = this;
    const [[kernel], [joining]] = Trails.pipelines(cloud, 'depth' in inputs);
    const sceneInputs = placed.inputs(kernel);
    const linesEach = all.links * all.samples;
    const most = Math.floor(Math.min((TABLE_WIDTH * TABLE_ROWS) / (all.links + 1), MOST_LINES / linesEach));

    const drawSome = (first: number, count: number): void => {
      const trails = { ...all, first, count, markers, seconds: cloud.trail };
      const rows = { first: 0, count: Math.ceil((count * (all.links + 1)) / TABLE_WIDTH) };
      backend.kernel(kernel, points, { ...sceneInputs, trails }, rows);
      counters.addLines(joining, { ...inputs, points, trails }, count * linesEach, unit);
    };
    yield* this.pacer.steps(
      {
        key: kernel.id,
        items: all.count,
        workPerItem: all.workEach,
        record({ first, count }) {
          for (let done = 0; done < count; done += most) drawSome(first + done, Math.min(most, count - done));
        },
      },
      watch,
    );
  }

  dispose(): void {
    this.points.dispose();
  }
}
