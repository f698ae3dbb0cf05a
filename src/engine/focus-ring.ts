import { prefersReducedMotion } from './reduced-motion.ts';

/** White between two dark lines, so that it shows on any background. */
const RING =
  'position:absolute;box-sizing:border-box;width:44px;height:44px;margin:-22px;border:2px solid #fff;' +
  'border-radius:50%;box-shadow:0 0 0 1px #000b,inset 0 0 0 1px #000b;pointer-events:none';
const FADE_MS = 600;

/** Marks a tap until its outcome is known. The ring then closes in, or turns dashed if it found nothing, and fades. */
export async function showFocusRing(
  canvas: HTMLCanvasElement,
  x: number,
  y: number,
  focused: Promise<boolean>,
): Promise<void> {
  const ring = document.createElement('div');
  ring.className = 'midge-focus';
  ring.style.cssText = `${RING};left:${x}px;top:${y}px`;
  canvas.after(ring);
  const hasFocused = await focused.catch(() => false);
  if (!hasFocused)
    Object.assign(ring.style, { borderStyle: 'dashed', borderColor: '#999', boxShadow: 'none' });
  const moves = hasFocused && !prefersReducedMotion();
  const fading = ring.animate(
    { opacity: 0, scale: moves ? 0.5 : 1 },
    { duration: FADE_MS, easing: 'ease-in' },
  );
  fading.onfinish = () => ring.remove();
}
