/** A press that moves less is a click or a tap. */
const SLOP_PIXELS = { mouse: 3, touch: 8 };

export interface DragHandlers {
  /** In CSS pixels from the press. */
  move(dx: number, dy: number): void;
  /** Takes back what the drag did. */
  cancel(): void;
}

/** Follows a press, and keeps it from the camera. A second finger cancels the drag, and both then pinch the view. */
export function followDrag(press: PointerEvent, view: HTMLElement, { move, cancel }: DragHandlers): void {
  press.stopPropagation();
  view.setPointerCapture(press.pointerId);
  const ended = new AbortController();
  const listen = (
    type: `pointer${'down' | 'move' | 'up' | 'cancel'}`,
    listener: (event: PointerEvent) => void,
  ): void => addEventListener(type, listener, { signal: ended.signal, capture: true });
  const slop = SLOP_PIXELS[press.pointerType === 'touch' ? 'touch' : 'mouse'];
  let latest = press;
  let hasMoved = false;
  const finish = (isCancelled: boolean): void => {
    ended.abort();
    if (isCancelled && hasMoved) cancel();
  };

  listen('pointermove', (event) => {
    if (event.pointerId !== press.pointerId) return;
    latest = event;
    const [dx, dy] = [event.clientX - press.clientX, event.clientY - press.clientY];
    hasMoved ||= Math.hypot(dx, dy) > slop;
    if (hasMoved) move(dx, dy);
  });
  listen('pointerup', () => finish(false));
  listen('pointercancel', () => finish(true));
  listen('pointerdown', () => {
    finish(true);
    const { pointerId, pointerType, clientX, clientY } = latest;
    press.target?.dispatchEvent(
      new PointerEvent('pointerdown', { pointerId, pointerType, clientX, clientY, bubbles: true }),
    );
  });
}
