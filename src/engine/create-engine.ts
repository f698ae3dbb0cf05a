import { checkLookOptions, type LookOptions } from '../model/look.ts';
import { checkNames, checkValue, quote, type Schema, type Values } from '../model/params.ts';
import { homeOrbit, type Scene } from '../model/scene.ts';
import { BACKEND, type BackendChoice } from '../render/connection.ts';
import { Renderer } from '../render/renderer.ts';
import { describeContent } from '../render/state.ts';
import { Clock } from './clock.ts';
import { parsePageColour } from './css-colour.ts';
import { checkEmbedding, type EmbeddingOptions } from './embedding.ts';
import { Engine } from './engine.ts';
import { prefersReducedMotion } from './reduced-motion.ts';
import { gpuForView } from './view-gpu.ts';
import { Viewport } from './viewport.ts';

export interface EngineOptions<S extends Schema> extends EmbeddingOptions, LookOptions {
  readonly scene: Scene<S>;
  readonly params?: Partial<Values<S>>;
  readonly backend?: BackendChoice;
  /** Aborting it disposes the engine, also while it is still starting. */
  readonly signal?: AbortSignal;
}

const OPTIONS = [
  'scene',
  'params',
  'backend',
  'signal',
  'look',
  'background',
  'controls',
  'maxFps',
  'maxPixelRatio',
  'adaptiveResolution',
];

/** Puts a canvas in `element` and plays, unless the user prefers reduced motion. Resolves before the first frame has finished. */
export async function createEngine<S extends Schema>(
  element: HTMLElement,
  options: EngineOptions<S>,
): Promise<Engine<S>> {
  if (typeof element?.append !== 'function') {
    throw new TypeError(`createEngine needs an element to draw in, not ${quote(element)}.`);
  }
  const content = describeContent(options?.scene, options?.params ?? {});
  checkNames('option', Object.keys(options), OPTIONS);
  const backend = checkValue('backend', BACKEND, options.backend ?? BACKEND.default);
  const embedding = checkEmbedding(options);
  const styled = checkLookOptions(options, parsePageColour);
  const { signal } = options;
  const orbit = homeOrbit(content.scene, content.params);

  const clock = new Clock();
  const viewport = new Viewport(element, embedding);
  viewport.isNight = !styled.background;
  // At once, since a page may start the next engine in the same element before this one's device has opened.
  const removeBox = (): void => viewport.dispose();
  signal?.addEventListener('abort', removeBox);
  try {
    const renderer = await Renderer.start<S>({
      state: { ...content, ...styled, orbit, size: viewport.measure() },
      parseColour: parsePageColour,
      backend,
      ...gpuForView(viewport, clock),
      clock,
      signal,
      shrinksToFit: true,
    });
    signal?.throwIfAborted();
    const engine = new Engine(renderer, viewport, clock, embedding);
    if (!prefersReducedMotion()) engine.play();
    return engine;
  } catch (error) {
    removeBox();
    throw error;
  } finally {
    signal?.removeEventListener('abort', removeBox);
  }
}
