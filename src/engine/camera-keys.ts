import { CAMERA_STEP, type CameraControls } from './camera-controls.ts';

/** To the right and down. */
const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOMS: Partial<Record<string, number>> = { '+': 1, '=': 1, '-': -1 };

/** Makes the box a stop for Tab. There the arrows turn the camera, or pan it with Shift, and + and - zoom. */
export function attachCameraKeys(box: HTMLElement, controls: CameraControls): void {
  Object.assign(box, {
    tabIndex: 0,
    role: 'application',
    ariaLabel: '3D view. The arrows turn the camera, Shift and the arrows pan, and plus and minus zoom.',
  });
  box.style.outlineOffset = '-2px';
  // After a click the keys stay the page's.
  box.addEventListener('mousedown', (event) => {
    event.preventDefault();
    // This takes the focus from a field wherever that is, also in a shadow root or in another frame.
    box.focus({ preventScroll: true });
    box.blur();
  });
  box.addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, zoom] = [ARROWS[event.key], ZOOMS[event.key]];
    const { pixels } = CAMERA_STEP;
    if (arrow) controls.drag(event.shiftKey ? 'move' : 'turn', pixels * arrow[0], pixels * arrow[1]);
    if (zoom) controls.zoom(CAMERA_STEP.zoom ** zoom);
    if (arrow || zoom) event.preventDefault();
  });
}
