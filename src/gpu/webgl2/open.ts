import type { Backend, Host } from '../backend.ts';
import { Webgl2Backend } from './backend.ts';
import { ContextWatcher } from './context-watcher.ts';
import { prepareContext } from './traits.ts';

export async function openWebgl2(host: Host): Promise<Backend> {
  host.signal?.throwIfAborted();
  const canvas = host.canvas ?? host.createCanvas?.() ?? new OffscreenCanvas(1, 1);
  const gl = canvas.getContext('webgl2', {
    antialias: false,
    depth: false,
    powerPreference: 'high-performance',
    // So that the canvas can be saved at any moment, as a WebGPU one can.
    preserveDrawingBuffer: true,
  }) as WebGL2RenderingContext | null;
  if (!gl) throw new Error('the browser refused a context');
  if (gl.isContextLost()) await ContextWatcher.restore(gl);
  const isBorrowed = canvas === host.canvas;
  const backend = new Webgl2Backend(gl, { ...prepareContext(gl), isBorrowed });
  return Object.assign(backend, { slot: new ContextWatcher(gl, backend, isBorrowed) });
}
