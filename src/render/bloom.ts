import blocksOfPlanes from '../../wgsl/render/blocks.wgsl?FLOATS&PLANES&pass';
import blocksOfFloats from '../../wgsl/render/blocks.wgsl?FLOATS&pass';
import blocksOfIntegers from '../../wgsl/render/blocks.wgsl?pass';
import downShader from '../../wgsl/render/bloom_down.wgsl?pass';
import upShader from '../../wgsl/render/bloom_up.wgsl?pass';
import computeFromIntegers from '../../wgsl/render/compute_blocks.wgsl?compute';
import { WORKGROUP_SIDE } from '../../wgsl/render/compute_blocks.wgsl?constants';
import computeFromFloats from '../../wgsl/render/compute_blocks.wgsl?FLOATS&compute';
import type { Backend, CounterForm, Inputs, PipelineSpec, Texture } from '../gpu/backend.ts';
import type { Shader } from '../gpu/shader.ts';
import type { Size } from './frame.ts';
import type { Plan } from './plan.ts';

/** The short sides of the levels that make the halo. They are fixed, so it is the same share of any picture. */
const HALO_SIDES = [90, 45, 22];

const BLOCKS = { integers: blocksOfIntegers, floats: blocksOfFloats, planes: blocksOfPlanes };

/** Whether the shape of a spot this many CSS pixels wide would show in its halo. */
export function showsInHalo(diameter: number, { width, height, pixelRatio }: Size): boolean {
  return diameter * pixelRatio > Math.max(Math.min(width, height) / HALO_SIDES[0], 3);
}

/** Whether the coarsest level's texels are big enough to be worth drawing as tiles. */
export function marksTiles({ width, height }: Size): boolean {
  return Math.min(width, height) >= 2 * HALO_SIDES[0];
}

/** A wide, soft halo round bright light, made on a pyramid of ever smaller textures. */
export class Bloom {
  /** The side of a block, in pixels. Bigger blocks would make a marker's halo move in steps. */
  private readonly blockSide: number;
  private readonly blocks: Texture;
  private readonly down: Texture[];
  private readonly up: Texture[];

  static pipelines(backend: Backend, { route, layouts }: Plan): PipelineSpec[] {
    const forms = route === 'light' ? (['floats'] as const) : backend.counterForms(layouts[0]);
    const shaders = [downShader, upShader, ...forms.map((form) => chooseBlocks(backend, form))];
    return shaders.map((shader) => [shader, 'rgba16float']);
  }

  constructor(
    private readonly backend: Backend,
    private readonly size: Pick<Size, 'width' | 'height'>,
  ) {
    const { width, height } = size;
    const shortSide = Math.min(width, height);
    const shrunk = (times: number): Texture =>
      backend.createTexture(Math.ceil(width / times), Math.ceil(height / times), 'rgba16float');
    const createLevel = (side: number): Texture => shrunk(Math.max(shortSide / side, 1));
    this.blockSide = Math.ceil(shortSide / (2 * HALO_SIDES[0]));
    this.blocks = shrunk(this.blockSide);
    this.down = HALO_SIDES.map(createLevel);
    this.up = HALO_SIDES.slice(0, -1).map(createLevel);
  }

  /** The inputs of a `TILED` pass, once the halo is drawn. */
  get tileInputs(): Inputs {
    const [, , coarsest] = this.down;
    return { coarsest, tiles: { grid: [coarsest.width, coarsest.height] } };
  }

  fromLight(light: Texture): Texture {
    const size = [light.width, light.height];
    const exposure = { red: [1, 0, 0], green: [0, 1, 0], blue: [0, 0, 1], gain: 1, size, top: 0 };
    return this.fromCounters('floats', { counters: light, exposure });
  }

  /** `inputs` are those of `wgsl/render/exposure.wgsl`. */
  fromCounters(form: CounterForm, inputs: Inputs): Texture {
    const { blocks, blockSide, size, down, up } = this;
    const [fine, middle, coarsest] = down;
    this.sumBlocks(form, { ...inputs, blocks: { side: blockSide } });
    // The last blocks may reach past the picture.
    this.stepDown(blocks, fine, { width: size.width / blockSide, height: size.height / blockSide });
    this.stepDown(fine, middle);
    this.stepDown(middle, coarsest);
    this.stepUp(coarsest, middle, up[1]);
    this.stepUp(up[1], fine, up[0]);
    return up[0];
  }

  dispose(): void {
    for (const texture of [this.blocks, ...this.down, ...this.up]) texture.dispose();
  }

  private sumBlocks(form: CounterForm, inputs: Inputs): void {
    const { backend, blocks } = this;
    const shader = chooseBlocks(backend, form);
    const workgroups = [
      Math.ceil(blocks.width / WORKGROUP_SIDE),
      Math.ceil(blocks.height / WORKGROUP_SIDE),
    ] as const;
    if (backend.compute) backend.compute(shader, blocks, inputs, workgroups);
    else backend.pass(shader, blocks, inputs);
  }

  /** `covered` is the part of the source that the picture takes up. */
  private stepDown(source: Texture, target: Texture, covered: Pick<Size, 'width' | 'height'> = source): void {
    const down = { scale: [covered.width / target.width, covered.height / target.height] };
    this.backend.pass(downShader, target, { down, source });
  }

  private stepUp(source: Texture, detail: Texture, target: Texture): void {
    const up = {
      pixel: [1 / target.width, 1 / target.height],
      spread: [1 / source.width, 1 / source.height],
    };
    this.backend.pass(upShader, target, { up, source, detail });
  }
}

function chooseBlocks(backend: Backend, form: CounterForm): Shader {
  if (!backend.compute) return BLOCKS[form];
  return form === 'integers' ? computeFromIntegers : computeFromFloats;
}
