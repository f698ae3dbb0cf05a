import type { Output } from '../backend.ts';
import type { Binding, Shader } from '../shader.ts';
import { type UniformBlock, uniformBlocks } from '../uniform-blocks.ts';
import { ErrorScopes } from './error-scopes.ts';
import { STAGE } from './flags.ts';

export const SAMPLES = 4;
export const DEPTH_FORMAT = 'depth32float';

export interface Pipeline {
  readonly handle: GPUComputePipeline | GPURenderPipeline;
  readonly layout: GPUBindGroupLayout;
  readonly bindings: readonly Binding[];
  readonly blocks: readonly UniformBlock[];
}

const PREMULTIPLIED: GPUBlendComponent = { srcFactor: 'one', dstFactor: 'one-minus-src-alpha' };
const BLEND: GPUBlendState = { color: PREMULTIPLIED, alpha: PREMULTIPLIED };
const ADD: GPUBlendComponent = { srcFactor: 'one', dstFactor: 'one' };

export async function createPipeline(
  device: GPUDevice,
  { label, verb, loadWgsl, bindings }: Shader,
  output: Output,
  screenFormat: GPUTextureFormat,
): Promise<Pipeline> {
  const format = (output === 'screen' ? screenFormat : output) as GPUTextureFormat;
  // A storage texture names its format in the code.
  const code = (await loadWgsl()).replace(/(?<=texture_storage_2d<)\w+/, format);
  const isCompute =
    verb === 'compute' || output === 'counters' || output === 'lines' || output === 'rgba32uint';
  const visibility = isCompute ? STAGE.COMPUTE : STAGE.VERTEX | STAGE.FRAGMENT;
  const blocks = uniformBlocks(bindings);
  const filters = bindings.some(({ kind }) => kind === 'sampler');
  const entries = bindings.flatMap((binding, slot) =>
    binding.kind === 'uniform' && !blocks.some((block) => block.slot === slot)
      ? []
      : { binding: slot, visibility, ...bindingLayout(binding, visibility, format, filters) },
  );
  // Scopes of its own, so that a bad shader fails its pipeline and no other work.
  const errors = new ErrorScopes(device);
  const { layout, module, common } = errors.watch(() => {
    const layout = device.createBindGroupLayout({ entries });
    const module = device.createShaderModule({ label, code });
    return {
      layout,
      module,
      common: { label, layout: device.createPipelineLayout({ bindGroupLayouts: [layout] }) },
    };
  });
  await errors.check();
  if (isCompute) {
    return {
      layout,
      bindings,
      blocks,
      handle: await device.createComputePipelineAsync({ ...common, compute: { module } }),
    };
  }

  const render: GPURenderPipelineDescriptor = { ...common, vertex: { module } };
  if (output === 'opaque' || output === 'translucent') {
    const isOpaque = output === 'opaque';
    render.fragment = { module, targets: [{ format: 'rgba8unorm', blend: isOpaque ? undefined : BLEND }] };
    render.primitive = { cullMode: isOpaque ? 'back' : 'none' };
    render.depthStencil = { format: DEPTH_FORMAT, depthCompare: 'greater', depthWriteEnabled: isOpaque };
    render.multisample = { count: SAMPLES };
  } else if (output === 'sprite') {
    render.fragment = { module, targets: [{ format: 'rgba8unorm', blend: BLEND }] };
  } else if (output === 'additive') {
    render.fragment = { module, targets: [{ format: 'rgba16float', blend: { color: ADD, alpha: ADD } }] };
  } else {
    render.fragment = { module, targets: [{ format }] };
  }
  return { layout, bindings, blocks, handle: await device.createRenderPipelineAsync(render) };
}

function bindingLayout(
  { kind }: Binding,
  stages: GPUShaderStageFlags,
  format: GPUTextureFormat,
  filters: boolean,
): Partial<GPUBindGroupLayoutEntry> {
  switch (kind) {
    case 'uniform':
      return { buffer: { hasDynamicOffset: true } };
    case 'buffer':
      return { buffer: { type: 'read-only-storage' }, visibility: stages & ~STAGE.VERTEX };
    case 'outputBuffer':
      return { buffer: { type: 'storage' } };
    case 'floatTexture':
      // A shader that does not filter can also be given a depth texture.
      return { texture: { sampleType: filters ? 'float' : 'unfilterable-float' } };
    case 'uintTexture':
      return { texture: { sampleType: 'uint' } };
    case 'depthTexture':
      return { texture: { sampleType: 'unfilterable-float', multisampled: true } };
    case 'outputTexture':
      return { storageTexture: { format } };
    case 'sampler':
      return { sampler: {} };
  }
}
