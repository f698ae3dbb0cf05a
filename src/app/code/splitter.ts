import { clamp } from '../../model/params.ts';
import { element } from '../../panel/dom.ts';

/** In percent of the room that the editor shares with the picture. */
const SHARE = { min: 15, max: 85 };
const FIRST_SHARE = 55;
const STORED = 'midge editor share';
const KEY_STEPS: Record<string, number> = { ArrowLeft: 5, ArrowUp: 5, ArrowRight: -5, ArrowDown: -5 };

/** The edge between the picture and the pane, which can be dragged or moved with the arrow keys. */
export function createSplitter(pane: HTMLElement): HTMLElement {
  const splitter = element('div', {
    className: 'splitter',
    role: 'separator',
    tabIndex: 0,
    ariaLabel: 'Size of the editor',
    ariaValueMin: String(SHARE.min),
    ariaValueMax: String(SHARE.max),
  });
  const isBelow = (): boolean => splitter.offsetWidth > splitter.offsetHeight;
  const setShare = (wanted: number): void => {
    const share = clamp(wanted, SHARE);
    pane.style.flexBasis = `${share}%`;
    splitter.ariaValueNow = String(Math.round(share));
  };
  const storeShare = (): void => {
    try {
      localStorage.setItem(STORED, String(splitter.ariaValueNow));
    } catch {}
  };
  try {
    setShare(Number(localStorage.getItem(STORED)) || FIRST_SHARE);
  } catch {
    setShare(FIRST_SHARE);
  }

  splitter.addEventListener('pointerdown', (event) => {
    event.preventDefault();
    splitter.setPointerCapture(event.pointerId);
  });
  splitter.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
    if (!splitter.hasPointerCapture(pointerId)) return;
    const { right, bottom, width, height } = (pane.parentElement as HTMLElement).getBoundingClientRect();
    setShare(100 * (isBelow() ? (bottom - clientY) / height : (right - clientX) / width));
  });
  splitter.addEventListener('lostpointercapture', storeShare);
  splitter.addEventListener('keydown', (event) => {
    if (!Object.hasOwn(KEY_STEPS, event.key)) return;
    event.preventDefault();
    setShare(Number(splitter.ariaValueNow) + KEY_STEPS[event.key]);
    storeShare();
  });
  new ResizeObserver(() => {
    splitter.ariaOrientation = isBelow() ? 'horizontal' : 'vertical';
  }).observe(splitter);
  return splitter;
}
