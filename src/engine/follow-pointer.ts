import type { Renderer } from '../render/renderer.ts';
import { type Place, PointerWake } from './pointer-wake.ts';
import { prefersReducedMotion } from './reduced-motion.ts';

interface Touchable extends Pick<Renderer, 'picture' | 'disposed' | 'setTouches'> {
  on(name: 'frame', listener: () => void): unknown;
}

/** The length of the first step after a rest. */
const FRAME_MS = 16;

/**
 * Gives a renderer's pictures the touches of the mouse or a finger over a canvas, until the renderer is disposed.
 * It listens on the whole document, since a page's own text and buttons often lie over the picture.
 * The returned function takes the touches away at once, until the pointer moves again.
 */
export function followPointer(renderer: Touchable, getCanvas: () => HTMLElement): () => void {
  let wake = new PointerWake();
  let pointer: PointerEvent | undefined;
  let steppedAt: number | undefined;

  const locate = (): Place | undefined => {
    if (!pointer || !renderer.picture.feelsPointer || prefersReducedMotion()) return undefined;
    const { left, top, width, height } = getCanvas().getBoundingClientRect();
    const x = (2 * (pointer.clientX - left)) / width - 1;
    const y = 1 - (2 * (pointer.clientY - top)) / height;
    return Math.abs(x) <= 1 && Math.abs(y) <= 1 ? [x, y] : undefined;
  };

  // One step for each frame, so a slow frame is not given up for every move of the mouse.
  const step = (): void => {
    const now = performance.now();
    const elapsedMs = steppedAt === undefined ? FRAME_MS : now - steppedAt;
    wake.point(locate());
    steppedAt = wake.isSettled ? undefined : now;
    if (wake.isSettled) return;
    wake.advance(elapsedMs / 1000);
    renderer.setTouches(wake.touches);
  };
  renderer.on('frame', step);

  const follow = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    pointer = hasLeft(event) ? undefined : event;
    if (steppedAt === undefined) step();
  };
  const options = { capture: true, passive: true, signal: renderer.disposed };
  for (const type of ['pointerdown', 'pointermove', 'pointerout', 'pointercancel'] as const)
    getCanvas().ownerDocument.addEventListener(type, follow, options);

  return () => {
    if (wake.touches.length > 0) renderer.setTouches([]);
    wake = new PointerWake();
    pointer = undefined;
    steppedAt = undefined;
  };
}

/** A finger that lifts, and a mouse that leaves the window, go out to no other element. */
function hasLeft({ type, relatedTarget }: PointerEvent): boolean {
  return type === 'pointercancel' || (type === 'pointerout' && relatedTarget === null);
}
