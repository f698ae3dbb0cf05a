import { type Camera, viewHeight } from '../model/camera.ts';
import { type Orbit, panned, turned, zoomed } from '../model/orbit.ts';
import type { Drag } from '../model/scene.ts';

const DEGREES_PER_PIXEL = 0.3;
const ZOOM_PER_WHEEL_PIXEL = 0.0015;
const PIXELS_PER_WHEEL_LINE = 32;
/** A trackpad's pinch arrives as small wheel steps with Ctrl held. */
const PINCH_BOOST = 6;

interface Viewer {
  orbit: Orbit;
  readonly camera: Camera;
}

/**
 * Drag to orbit; drag with Shift, another button or two fingers to pan; scroll or pinch to zoom.
 * Polite gestures leave the plain wheel, vertical swipes and the context menu to the page.
 * `offer` lets the scene take a drag first, and returns whether it did.
 */
export function attachGestures(
  box: HTMLElement,
  viewer: Viewer,
  isPolite: boolean,
  offer: (drag: Drag) => boolean,
): void {
  const pointers = new Map<number, PointerEvent>();
  const drag = (kind: Drag['kind'], dx: number, dy: number, withAlt: boolean): void => {
    const { orbit, camera } = viewer;
    const perPixel = kind === 'turn' ? DEGREES_PER_PIXEL : viewHeight(camera) / box.clientHeight;
    const [right, up] = [dx * perPixel, -dy * perPixel];
    if (offer({ kind, right, up, orbit, withAlt })) return;
    viewer.orbit = (kind === 'turn' ? turned : panned)(orbit, -right, -up);
  };

  Object.assign(box.style, { touchAction: isPolite ? 'pan-y' : 'none', cursor: 'grab' });
  if (!isPolite) box.addEventListener('contextmenu', (event) => event.preventDefault());
  box.addEventListener('pointerdown', (event) => {
    box.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    box.addEventListener(type, (event) => pointers.delete(event.pointerId));
  }
  box.addEventListener('pointermove', (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    pointers.set(event.pointerId, event);
    const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
    const other = [...pointers.values()].find((pointer) => pointer !== event);
    if (other) {
      viewer.orbit = zoomed(viewer.orbit, gap(event, other) / gap(last, other));
      drag('move', dx / 2, dy / 2, event.altKey);
    } else {
      drag(event.shiftKey || event.buttons > 1 ? 'move' : 'turn', dx, dy, event.altKey);
    }
  });
  box.addEventListener(
    'wheel',
    (event) => {
      if (isPolite && !event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const pixels =
        event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
      const boost = event.ctrlKey && Math.abs(pixels) < 50 ? PINCH_BOOST : 1;
      viewer.orbit = zoomed(viewer.orbit, Math.exp(-pixels * boost * ZOOM_PER_WHEEL_PIXEL));
    },
    { passive: false },
  );
}

function gap(a: PointerEvent, b: PointerEvent): number {
  return Math.max(Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY), 1);
}
