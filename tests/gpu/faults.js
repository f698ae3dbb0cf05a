import { vi } from 'vitest';

export function lose(canvas, backend) {
  if (backend === 'webgpu') canvas.getContext('webgpu').getConfiguration().device.destroy();
  else canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
}

/** Makes every new texture that passes `isTooBig` run out of memory. Returns the function that ends it. */
export function exhaustMemory(backend, isTooBig = () => true) {
  let hasFailed = false;
  const wrap = ({ prototype }, name, wrapper) => {
    const original = prototype[name];
    return vi.spyOn(prototype, name).mockImplementation(function (...rest) {
      return wrapper(original.apply(this, rest), ...rest);
    });
  };
  const allocate = (result, width) => {
    hasFailed ||= isTooBig(width);
    return result;
  };
  const report = (result, failure) => {
    const outcome = hasFailed ? failure : result;
    hasFailed = false;
    return outcome;
  };
  const spies =
    backend === 'webgpu'
      ? [
          wrap(GPUDevice, 'createTexture', (texture) => allocate(texture, texture.width)),
          wrap(GPUDevice, 'popErrorScope', (result) =>
            report(result, Promise.resolve(new GPUOutOfMemoryError('simulated'))),
          ),
        ]
      : [
          wrap(WebGL2RenderingContext, 'texStorage2D', (result, _target, _levels, _format, width) =>
            allocate(result, width),
          ),
          wrap(WebGL2RenderingContext, 'getError', (result) =>
            report(result, WebGL2RenderingContext.OUT_OF_MEMORY),
          ),
        ];
  return () => {
    for (const spy of spies) spy.mockRestore();
  };
}

/** Makes the GPU itself refuse every dispatch and draw. Returns the function that ends it. */
export function spoilCommands() {
  const { drawArrays } = WebGL2RenderingContext.prototype;
  const spies = [
    vi.spyOn(GPUComputePassEncoder.prototype, 'setPipeline').mockImplementation(() => {}),
    vi.spyOn(GPURenderPassEncoder.prototype, 'setPipeline').mockImplementation(() => {}),
    vi.spyOn(WebGL2RenderingContext.prototype, 'drawArrays').mockImplementation(function (mode) {
      drawArrays.call(this, mode, -1, 3);
    }),
  ];
  return () => {
    for (const spy of spies) spy.mockRestore();
  };
}
