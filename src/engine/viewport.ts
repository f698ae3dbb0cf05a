import { type Size, shrinkSize } from '../render/frame.ts';
import type { Embedding } from './embedding.ts';
import { onIframeUnload } from './iframe.ts';

/** What is prepared while the box has no area. */
const NO_SIZE: Size = { width: 1, height: 1, pixelRatio: 1 };

const FILLING = 'position:absolute;inset:0;width:100%;height:100%';
const GUIDE = 'margin:auto;box-shadow:0 0 0 1px #fff9,0 0 0 2px #0008,0 0 0 200vmax #8883';

/** The box that the engine puts in the user's element. It outlives the canvases inside it. */
export class Viewport {
  readonly box = document.createElement('div');
  /** Called when the size or the visibility may have changed. */
  onChange = (): void => {};
  /** Called when the iframe that holds the box has gone. */
  onUnload = (): void => this.dispose();
  private readonly stopWatchingIframe: () => void;
  private readonly resizes = new ResizeObserver(() => this.onChange());
  private readonly intersections = new IntersectionObserver((entries) => {
    this.isOnScreen = entries[entries.length - 1].isIntersecting;
    this.onChange();
  });
  private isOnScreen = true;
  private hasArea = false;
  private density?: MediaQueryList;
  private fixedAspect: number | null = null;

  constructor(
    element: HTMLElement,
    private readonly embedding: Embedding,
  ) {
    // The aspect ratio counts only in an element that has no height of its own.
    this.box.style.cssText = 'position:relative;width:100%;height:100%;aspect-ratio:16/9;overflow:hidden';
    element.append(this.box);
    this.resizes.observe(this.box);
    this.intersections.observe(this.box);
    this.watchDensity();
    this.stopWatchingIframe = onIframeUnload(element, () => this.onUnload());
  }

  /** Whether it is on screen, and had an area when it was last measured. */
  get isVisible(): boolean {
    return this.isOnScreen && this.hasArea;
  }

  /** The night sky shows from before the first frame. Any other background may be meant to let the page through. */
  set isNight(isNight: boolean) {
    this.box.style.background = isNight ? '#020205' : '';
  }

  get aspect(): number | null {
    return this.fixedAspect;
  }

  set aspect(aspect: number | null) {
    this.fixedAspect = aspect;
    this.box.style.containerType = aspect ? 'size' : '';
    this.placeCanvas(this.box.firstElementChild as HTMLCanvasElement);
  }

  /** Returns whether the canvas is a new one. */
  show(canvas: HTMLCanvasElement, sceneName: string): boolean {
    Object.assign(canvas, { role: 'img', ariaLabel: `The ${sceneName} scene` });
    if (canvas.parentNode === this.box) return false;
    this.placeCanvas(canvas);
    this.box.replaceChildren(canvas);
    return true;
  }

  /** The device pixels that the canvas covers, scaled down to the pixel ratio's cap. */
  measure(): Size {
    const { left, top } = this.box.getBoundingClientRect();
    // Unlike the rectangle, the style is not scaled by transforms.
    const style = getComputedStyle(this.box);
    const snapped = (start: number, length: string): number =>
      Math.round((start + Number.parseFloat(length)) * devicePixelRatio) -
      Math.round(start * devicePixelRatio);
    const width = snapped(left, style.width);
    const height = snapped(top, style.height);
    this.hasArea = width > 0 && height > 0 && this.box.offsetWidth > 0;
    if (!this.hasArea) return NO_SIZE;
    const aspect = this.aspect ?? width / height;
    const size = {
      width: Math.min(width, Math.round(height * aspect) || 1),
      height: Math.min(height, Math.round(width / aspect) || 1),
      pixelRatio: devicePixelRatio,
    };
    return shrinkSize(size, this.embedding.maxPixelRatio / devicePixelRatio);
  }

  dispose(): void {
    this.stopWatchingIframe();
    this.resizes.disconnect();
    this.intersections.disconnect();
    if (this.density) this.density.onchange = null;
    this.box.remove();
  }

  private placeCanvas({ style }: HTMLCanvasElement): void {
    const { aspect } = this;
    style.cssText = aspect
      ? `${FILLING};${GUIDE};max-width:${100 * aspect}cqh;max-height:${100 / aspect}cqw`
      : FILLING;
  }

  /** Moving to another screen changes the pixel ratio but not the CSS size. */
  private watchDensity(): void {
    if (this.density) this.density.onchange = null;
    this.density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.density.onchange = () => {
      this.watchDensity();
      this.onChange();
    };
  }
}
