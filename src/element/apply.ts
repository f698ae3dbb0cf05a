// Makes an engine do what a tag's attributes ask.
import { createEngine } from '../engine/create-engine.ts';
import { EMBEDDING, type EmbeddingOptions } from '../engine/embedding.ts';
import type { Engine } from '../engine/engine.ts';
import { DEFAULT_LOOK, type Look } from '../model/look.ts';
import { mapValues } from '../model/map-values.ts';
import type { Orbit } from '../model/orbit.ts';
import { homeOrbit } from '../model/scene.ts';
import { SPEED } from '../model/time.ts';
import { BACKEND, type BackendChoice } from '../render/connection.ts';
import type { Update } from './attribute-tracker.ts';

/** Options that an engine keeps for life. */
const FIXED_OPTIONS = ['controls', 'maxFps', 'maxPixelRatio'];

export interface EngineContext {
  readonly element: HTMLElement;
  readonly signal: AbortSignal;
  report(problem: unknown): void;
}

export function needsNewEngine({ changed }: Update): boolean {
  return FIXED_OPTIONS.some((key) => changed.has(key));
}

export async function startEngine(update: Update, context: EngineContext): Promise<Engine> {
  const { scene, params, values } = update;
  const backend = values.backend as BackendChoice | undefined;
  const options = {
    ...embeddingOptions(update),
    scene,
    params,
    look: changedLook(update),
    background: values.background as string | undefined,
    signal: context.signal,
  };
  let engine: Engine;
  try {
    engine = await createEngine(context.element, { ...options, backend });
  } catch (problem) {
    if (context.signal.aborted || (backend ?? 'auto') === 'auto') throw problem;
    // As with a link, a back end that cannot be had is no reason to show nothing.
    engine = await createEngine(context.element, options);
    context.report(problem);
  }
  // A visitor's preference for reduced motion overrides a `play` attribute.
  applyView(engine, prefersReducedMotion() ? { ...update, values: { ...values, play: undefined } } : update);
  return engine;
}

/** An engine with the tag's options, which goes on from wherever scripts and the user have taken `old`. */
export async function replaceEngine(old: Engine, update: Update, context: EngineContext): Promise<Engine> {
  const { scene, params, look, background, adaptiveResolution, device } = old;
  const engine = await createEngine(context.element, {
    ...embeddingOptions(update),
    ...{ scene, params, look, background, adaptiveResolution },
    backend: device.choice,
    signal: context.signal,
  });
  const { orbit, speed, time, aspect } = old;
  setPlaying(engine, old.playing);
  Object.assign(engine, { orbit, speed, time, aspect });
  return engine;
}

/** Asks for all the changes in one task, so that no frame has only some. Each promise can fail by itself. */
export function applyUpdate(engine: Engine, update: Update): Promise<void>[] {
  const { scene, isNewScene, params, changed, values } = update;
  const look = changedLook(update);
  const work: Promise<void>[] = [];
  if (isNewScene) work.push(engine.show(scene, params));
  else if (Object.keys(params).length > 0) work.push(engine.set(params));
  if (Object.keys(look).length > 0) work.push(engine.setLook(look));
  if (changed.has('background')) engine.background = (values.background as string) ?? null;
  if (changed.has('adaptiveResolution')) engine.adaptiveResolution = Boolean(values.adaptiveResolution);
  applyView(engine, update);
  if (changed.has('backend'))
    work.push(engine.setBackend((values.backend as BackendChoice) ?? BACKEND.default));
  return work;
}

function applyView(engine: Engine, { changed, values }: Update): void {
  const { camera, speed, t, play } = values as { camera?: Orbit; speed?: number; t?: number; play?: string };
  if (changed.has('camera')) engine.orbit = camera ?? homeOrbit(engine.scene, engine.params);
  if (changed.has('speed')) engine.speed = speed ?? SPEED.default;
  if (changed.has('play') || (changed.has('t') && !play))
    setPlaying(engine, play ? play === '1' : t === undefined && !prefersReducedMotion());
  if (changed.has('t') && t !== undefined) engine.time = t;
}

function setPlaying(engine: Engine, plays: boolean): void {
  if (plays) engine.play();
  else engine.pause();
}

function changedLook({ changed, values }: Update): Partial<Look> {
  const parts = Object.entries(DEFAULT_LOOK).filter(([key]) => changed.has(key));
  return Object.fromEntries(parts.map(([key, defaultValue]) => [key, values[key] ?? defaultValue]));
}

function embeddingOptions({ values }: Update): EmbeddingOptions {
  return mapValues(EMBEDDING, (_, key) => values[key]) as EmbeddingOptions;
}

function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
