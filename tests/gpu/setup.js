import { afterEach, beforeEach, expect, vi } from 'vitest';

// The engine logs WebGPU validation errors. WebGL only keeps its errors, so each context is asked.
let contexts = [];

beforeEach(() => {
  vi.spyOn(console, 'error');
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const context = getContext.call(this, kind, options);
    if (kind === 'webgl2' && context) contexts.push(context);
    return context;
  };
  return () => {
    HTMLCanvasElement.prototype.getContext = getContext;
  };
});

afterEach(() => {
  const logged = console.error.mock.calls.flat();
  vi.restoreAllMocks();
  contexts = contexts.filter((gl) => !gl.isContextLost());
  const glErrors = contexts.map((gl) => gl.getError());
  expect([...logged, ...glErrors.filter(Boolean)]).toEqual([]);
});
