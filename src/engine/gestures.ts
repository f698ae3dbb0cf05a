import type { CameraControls } from './camera-controls.ts';

const ZOOM_PER_WHEEL_PIXEL = 0.0015;
const PIXELS_PER_WHEEL_LINE = 32;
/** A trackpad's pinch arrives as small wheel steps with Ctrl held. */
const PINCH_BOOST = 6;
/** A press that moves less is a click or a tap. */
const SLOP_PIXELS = 6;

/**
 * Drag to orbit; drag with Shift, another button or two fingers to pan; scroll or pinch to zoom.
 * Polite gestures leave the plain wheel, vertical swipes and the context menu to the page.
 */
export function attachGestures(
  box: HTMLElement,
  controls: CameraControls,
  isPolite: boolean,
  onTap: (release: PointerEvent) => void,
): void {
  const pointers = new Map<number, PointerEvent>();
  let tap: PointerEvent | undefined;
  Object.assign(box.style, { touchAction: isPolite ? 'pan-y' : 'none', cursor: 'grab' });
  if (!isPolite) box.addEventListener('contextmenu', (event) => event.preventDefault());
  box.addEventListener('pointerdown', (event) => {
    box.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
    tap = pointers.size === 1 && event.button === 0 ? event : undefined;
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    box.addEventListener(type, (event) => {
      if (pointers.delete(event.pointerId) && tap && type === 'pointerup') onTap(event);
    });
  }
  box.addEventListener('pointermove', (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    pointers.set(event.pointerId, event);
    if (tap && gap(event, tap) > SLOP_PIXELS) tap = undefined;
    const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
    const all = [...pointers.values()];
    const other = all.find((pointer) => pointer !== event);
    if (other) {
      controls.drag('move', dx / 2, dy / 2, event.altKey, all);
      controls.zoom(gap(event, other) / gap(last, other), all);
    } else {
      controls.drag(event.shiftKey || event.buttons > 1 ? 'move' : 'turn', dx, dy, event.altKey, all);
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
      controls.zoom(Math.exp(-pixels * boost * ZOOM_PER_WHEEL_PIXEL), [event]);
    },
    { passive: false },
  );
}

function gap(a: PointerEvent, b: PointerEvent): number {
  return Math.max(Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY), 1);
}
