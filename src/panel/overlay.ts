import type { Engine } from '../engine/engine.ts';
import { OVERLAY_PARTS, type OverlayPart } from '../model/overlay.ts';
import { checkNames, checkValue, toggle } from '../model/params.ts';
import { overlayColours } from '../render/overlay-colours.ts';
import { element } from './dom.ts';

/** Centred, as the picture is within a frame guide. */
const OVER_PICTURE = 'position:absolute;inset:0;margin:auto;pointer-events:none';
const WANTED = toggle({ default: true });

/** Paints the legend, the clock and the scale of any scene that has them over its picture. Returns what removes them. */
export function showOverlay(engine: Engine, options: Partial<Record<OverlayPart, boolean>> = {}): () => void {
  checkNames('option', Object.keys(options), OVERLAY_PARTS);
  const parts = OVERLAY_PARTS.filter((part) => checkValue(part, WANTED, options[part] ?? true));
  const canvas = element('canvas', { className: 'midge-overlay', ariaHidden: 'true' });
  canvas.style.cssText = OVER_PICTURE;
  let [asked, painted] = [0, 0];
  const repaint = async (): Promise<void> => {
    const [turn, frame] = [++asked, engine.lastFrame];
    const paint = await frame.picture.details?.overlay?.();
    if (turn < painted) return;
    painted = turn;
    const { clientWidth: width, clientHeight: height } = engine.canvas;
    if (!paint) return canvas.remove();
    // A new back end brings a new picture, and empties its box.
    if (!canvas.isConnected) engine.canvas.after(canvas);
    const { time, camera } = frame;
    paint(clearCanvas(canvas, width, height), {
      width,
      height,
      parts,
      time,
      camera,
      colours: overlayColours(frame),
    });
  };
  const stopListening = engine.on('frame', repaint);
  void repaint();
  return () => {
    stopListening();
    painted = Number.POSITIVE_INFINITY;
    canvas.remove();
  };
}

/** Makes it blank, of this size in CSS pixels, and as sharp as the screen. */
export function clearCanvas(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
): CanvasRenderingContext2D {
  const size = { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}
