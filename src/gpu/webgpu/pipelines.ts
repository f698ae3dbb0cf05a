import type { Output } from '../backend.ts';
import type { Binding, Shader } from '../shader.ts';

export const SAMPLES = 4;
export const DEPTH_FORMAT = 'depth24plus';

export interface Pipeline {
  readonly handle: GPUComputePipeline | GPURenderPipeline;
  readonly layout: GPUBindGroupLayout;
  readonly bindings: readonly Binding[];
}

const PREMULTIPLIED: GPUBlendComponent = { srcFactor: 'one', dstFactor: 'one-minus-src-alpha' };
const BLEND: GPUBlendState = { color: PREMULTIPLIED, alpha: PREMULTIPLIED };

export async function createPipeline(
  device: GPUDevice,
  { label, webgpu: { code, bindings } }: Shader,
  output: Output,
  screenFormat: GPUTextureFormat,
): Promise<Pipeline> {
  const isCompute = output === 'counters' || output === 'rgba32uint';
  const visibility = isCompute ? GPUShaderStage.COMPUTE : GPUShaderStage.VERTEX | GPUShaderStage.FRAGMENT;
  const layout = device.createBindGroupLayout({
    entries: bindings.map((binding, slot) => ({ binding: slot, visibility, ...layoutOf(binding) })),
  });
  const module = device.createShaderModule({ label, code });
  const common = { label, layout: device.createPipelineLayout({ bindGroupLayouts: [layout] }) };
  if (isCompute) {
    return {
      layout,
      bindings,
      handle: await device.createComputePipelineAsync({ ...common, compute: { module } }),
    };
  }

  const render: GPURenderPipelineDescriptor = { ...common, vertex: { module } };
  if (output === 'opaque' || output === 'translucent') {
    const isOpaque = output === 'opaque';
    render.fragment = { module, targets: [{ format: 'rgba8unorm', blend: isOpaque ? undefined : BLEND }] };
    render.primitive = { cullMode: isOpaque ? 'back' : 'none' };
    render.depthStencil = { format: DEPTH_FORMAT, depthCompare: 'less', depthWriteEnabled: isOpaque };
    render.multisample = { count: SAMPLES };
  } else if (output === 'sprite') {
    render.fragment = { module, targets: [{ format: 'rgba8unorm', blend: BLEND }] };
  } else {
    render.fragment = { module, targets: [{ format: output === 'screen' ? screenFormat : output }] };
  }
  return { layout, bindings, handle: await device.createRenderPipelineAsync(render) };
}

function layoutOf({ kind }: Binding): Partial<GPUBindGroupLayoutEntry> {
  switch (kind) {
    case 'uniform':
      return { buffer: { hasDynamicOffset: true } };
    case 'buffer':
      return { buffer: { type: 'read-only-storage' }, visibility: GPUShaderStage.FRAGMENT };
    case 'outputBuffer':
      return { buffer: { type: 'storage' } };
    case 'floatTexture':
      return { texture: {} };
    case 'uintTexture':
      return { texture: { sampleType: 'uint' } };
    case 'outputTexture':
      return { storageTexture: { format: 'rgba32uint' } };
    case 'sampler':
      return { sampler: {} };
  }
}
