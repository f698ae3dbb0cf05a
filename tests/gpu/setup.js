import { afterEach, beforeEach, expect, vi } from 'vitest';

// WebGL only keeps its errors, so each context is asked.
let contexts = [];
// A WebGPU error inside one of the renderer's scopes rejects a call. These are the rest.
const uncaptured = [];

beforeEach(() => {
  vi.spyOn(console, 'error');
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const context = getContext.call(this, kind, options);
    if (kind === 'webgl2' && context) contexts.push(context);
    return context;
  };
  const { requestDevice } = GPUAdapter.prototype;
  GPUAdapter.prototype.requestDevice = async function (descriptor) {
    const device = await requestDevice.call(this, descriptor);
    device.addEventListener('uncapturederror', ({ error }) => uncaptured.push(error.message));
    return device;
  };
  return () => {
    GPUAdapter.prototype.requestDevice = requestDevice;
    HTMLCanvasElement.prototype.getContext = getContext;
  };
});

afterEach(() => {
  const logged = [...console.error.mock.calls.flat(), ...uncaptured.splice(0)];
  vi.restoreAllMocks();
  contexts = contexts.filter((gl) => !gl.isContextLost());
  const glErrors = contexts.map((gl) => gl.getError());
  expect([...logged, ...glErrors.filter(Boolean)]).toEqual([]);
});
