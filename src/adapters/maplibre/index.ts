import { Clock } from '../../engine/clock.ts';
import { parsePageColour } from '../../engine/css-colour.ts';
import { checkEmbedding } from '../../engine/embedding.ts';
import { prefersReducedMotion } from '../../engine/reduced-motion.ts';
import { gpuForView } from '../../engine/view-gpu.ts';
import { Viewport } from '../../engine/viewport.ts';
import { checkLookOptions, type Look } from '../../model/look.ts';
import { DEFAULT_ORBIT } from '../../model/orbit.ts';
import { checkNames, checkValue, defaultValues, toggle } from '../../model/params.ts';
import { BACKEND, type BackendChoice } from '../../render/connection.ts';
import { Renderer } from '../../render/renderer.ts';
import { describeContent } from '../../render/state.ts';
import type { Params } from '../../scenes/tracks/params.ts';
import { checkMap, type MapLibreMap } from './map.ts';
import { TracksOverlay } from './overlay.ts';
import { onGround, overlaidTracks, prepareChange } from './scene.ts';

export type { OverlayEvents, TracksOverlay } from './overlay.ts';
export type { MapLibreMap };

export interface OverlayOptions {
  /** The parameters of the scene `tracks`. `data` must be in degrees, and `guides` is off unless asked for. */
  readonly params: Partial<Params>;
  /** Its `blend` is `ink` unless given, which suits a light map. */
  readonly look?: Partial<Look>;
  readonly backend?: BackendChoice;
  readonly maxPixelRatio?: number;
  /** Whether tracks fly at their heights. By default they lie on the map, where `map.project` puts them. */
  readonly heights?: boolean;
}

const OPTIONS = ['params', 'look', 'backend', 'maxPixelRatio', 'heights'];
const HEIGHTS = toggle({ default: false });

/** Lays tracks over a MapLibre map and plays them, unless the user prefers reduced motion. */
export async function addTracks(map: MapLibreMap, options: OverlayOptions): Promise<TracksOverlay> {
  checkMap(map);
  checkNames('option', Object.keys(options ?? {}), OPTIONS);
  const backend = checkValue('backend', BACKEND, options?.backend ?? BACKEND.default);
  const hasHeights = checkValue('heights', HEIGHTS, options?.heights ?? HEIGHTS.default);
  const adapt = (changes: Partial<Params>): Partial<Params> =>
    changes?.data && !hasHeights ? { ...changes, data: onGround(changes.data) } : changes;
  const params = adapt({ guides: false, ...options?.params });
  const look = { blend: 'ink' as const, ...options?.look };
  const styled = checkLookOptions({ look, background: 'transparent' }, parsePageColour);

  const viewport = placeViewport(map, options);
  // The map may be removed while the data is prepared, or the GPU opened.
  const removal = new AbortController();
  const giveUp = (): void => removal.abort(new Error('The map was removed.'));
  map.on('remove', giveUp);
  try {
    const clock = new Clock();
    const content = await prepareChange(defaultValues(overlaidTracks.params), params).then(() =>
      describeContent(overlaidTracks, params),
    );
    const renderer = await Renderer.start({
      state: { ...content, ...styled, orbit: DEFAULT_ORBIT, size: viewport.measure() },
      parseColour: parsePageColour,
      backend,
      ...gpuForView(viewport, clock),
      clock,
      signal: removal.signal,
      shrinksToFit: true,
    });
    const overlay = new TracksOverlay(map, renderer, viewport, clock, adapt);
    if (!prefersReducedMotion()) overlay.play();
    return overlay;
  } catch (error) {
    viewport.dispose();
    throw error;
  } finally {
    map.off('remove', giveUp);
  }
}

/** Just over the map's canvas, so under its markers, popups and controls. The pointer goes through it. */
function placeViewport(map: MapLibreMap, options?: OverlayOptions): Viewport {
  const canvas = map.getCanvas();
  const embedding = checkEmbedding({ maxPixelRatio: options?.maxPixelRatio });
  const viewport = new Viewport(canvas.parentElement as HTMLElement, embedding);
  const { width, height } = canvas.style;
  viewport.box.style.cssText = `position:absolute;left:0;top:0;width:${width};height:${height};pointer-events:none`;
  canvas.after(viewport.box);
  return viewport;
}
