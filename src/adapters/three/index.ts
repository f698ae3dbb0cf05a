import { Clock } from '../../engine/clock.ts';
import { parsePageColour } from '../../engine/css-colour.ts';
import { prefersReducedMotion } from '../../engine/reduced-motion.ts';
import { openGuest } from '../../gpu/guest.ts';
import { checkLookOptions, type Look } from '../../model/look.ts';
import { checkNames, checkValue, type Schema, toggle, type Values } from '../../model/params.ts';
import { homeOrbit, type Scene } from '../../model/scene.ts';
import { GuestPresenter } from '../../render/guest-presenter.ts';
import { Renderer } from '../../render/renderer.ts';
import { describeContent } from '../../render/state.ts';
import { Cloud } from './cloud.ts';
import { borrowGpu, checkRenderer, measureCanvas } from './renderer.ts';
import { behindOutsideDepth, prepareChange } from './scene.ts';

export type { Cloud, CloudEvents } from './cloud.ts';

/** three.js's `WebGPURenderer` or `WebGLRenderer`. */
export interface ThreeRenderer {
  getPixelRatio(): number;
  getRenderTarget(): unknown;
}

export interface CloudOptions<S extends Schema> {
  readonly scene: Scene<S>;
  readonly params?: Partial<Values<S>>;
  /** Its `blend` is `light` unless given. A light background needs `ink`. */
  readonly look?: Partial<Look>;
  /** Whether meshes hide it, for which they are drawn once more. They do unless this is false. */
  readonly depthTest?: boolean;
  /** Aborting it disposes the cloud, also while it is still starting. */
  readonly signal?: AbortSignal;
}

const OPTIONS = ['scene', 'params', 'look', 'depthTest', 'signal'];
const DEPTH_TEST = toggle({ default: true });

/** Makes an object to add to a scene that this renderer draws. It plays, unless the user prefers reduced motion. */
export async function createCloud<S extends Schema>(
  threeRenderer: ThreeRenderer,
  options: CloudOptions<S>,
): Promise<Cloud<S>> {
  const three = checkRenderer(threeRenderer);
  checkNames('option', Object.keys(options ?? {}), OPTIONS);
  const { params = {}, look, signal } = options ?? {};
  const scene = options?.scene as Scene;
  const depthTest = checkValue('depthTest', DEPTH_TEST, options?.depthTest ?? DEPTH_TEST.default);
  const parseColour = globalThis.document
    ? parsePageColour
    : (await import('../../render/colour.ts')).parseColour;
  const styled = checkLookOptions({ look, background: 'transparent' }, parseColour);
  const describe = () => describeContent(depthTest ? behindOutsideDepth(scene) : scene, params);
  const content = await Promise.resolve(prepareChange(scene, undefined, params)).then(describe);

  const gpu = await borrowGpu(three);
  const clock = new Clock();
  const renderer = await Renderer.start({
    state: { ...content, ...styled, orbit: homeOrbit(scene, content.params), size: measureCanvas(three) },
    parseColour,
    backend: 'queue' in gpu ? 'webgpu' : 'webgl2',
    open: () => openGuest(gpu),
    clock,
    signal,
    shrinksToFit: true,
  });
  try {
    const presenter = new GuestPresenter(renderer, clock);
    await presenter.refresh();
    renderer.disposed.throwIfAborted();
    const cloud = new Cloud<S>({ three, renderer, presenter, clock, scene, depthTest });
    if (!prefersReducedMotion()) cloud.play();
    return cloud;
  } catch (error) {
    renderer.dispose();
    throw signal?.aborted ? signal.reason : error;
  }
}
