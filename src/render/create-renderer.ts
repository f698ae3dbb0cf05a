import type { Canvas } from '../gpu/backend.ts';
import { openBackend } from '../gpu/open.ts';
import { checkLookOptions, type LookOptions } from '../model/look.ts';
import { checkOutsideCamera, type OutsideCamera } from '../model/outside-camera.ts';
import { checkNames, type Schema, type Values } from '../model/params.ts';
import { homeOrbit, type Scene } from '../model/scene.ts';
import { SPEED, TIME } from '../model/time.ts';
import type { BackendChoice } from './connection.ts';
import { checkSize } from './frame.ts';
import { checkHasGpu, checkHost } from './host.ts';
import { Renderer } from './renderer.ts';
import { describeContent } from './state.ts';

export interface RendererOptions<S extends Schema> extends LookOptions {
  readonly scene: Scene<S>;
  readonly params?: Partial<Values<S>>;
  /** In device pixels. With a canvas they default to its own. */
  readonly width?: number;
  readonly height?: number;
  /** Markers and lines are this many times their size. */
  readonly pixelRatio?: number;
  /** What to draw to. It must have no context yet, or only one that a renderer made. */
  readonly canvas?: Canvas;
  /** A device to draw with. It is never destroyed. */
  readonly device?: GPUDevice;
  readonly backend?: BackendChoice;
  readonly camera?: OutsideCamera;
  /** Aborting it disposes the renderer, also while it is still starting. */
  readonly signal?: AbortSignal;
}

const OPTIONS = [
  'scene',
  'params',
  'width',
  'height',
  'pixelRatio',
  'canvas',
  'device',
  'backend',
  'camera',
  'look',
  'background',
  'signal',
];

/** The engine without a page. It draws only when asked to, and runs in a Worker and in Node too. */
export async function createRenderer<S extends Schema>(options: RendererOptions<S>): Promise<Renderer<S>> {
  const content = describeContent(options?.scene, options?.params ?? {});
  checkNames('option', Object.keys(options), OPTIONS);
  const { canvas, device, camera, signal } = options;
  const backend = checkHost(options);
  const { width = canvas?.width, height = canvas?.height, pixelRatio = 1 } = options;
  const size = checkSize({ width, height, pixelRatio });
  const { parseColour } = await import('./colour.ts');
  const state = {
    ...content,
    ...checkLookOptions(options, parseColour),
    size,
    orbit: homeOrbit(content.scene, content.params),
    outsideCamera: camera && checkOutsideCamera(camera),
  };
  checkHasGpu(options);
  return Renderer.start({
    state,
    parseColour,
    backend,
    open: (kind) => openBackend(kind, { canvas, device, signal }),
    joinPool: async (find) => new (await import('./context-user.ts')).ContextUser(find, Boolean(canvas)),
    clock: { time: TIME.default, speed: SPEED.default },
    signal,
    shrinksToFit: false,
  });
}
