import type { Size } from '../render/frame.ts';
import type { Embedding } from './embedding.ts';

/** The box that the engine puts in the user's element. It outlives the canvases inside it. */
export class Viewport {
  readonly box = document.createElement('div');
  private readonly observer: ResizeObserver;
  private readonly sight = new IntersectionObserver((entries) => {
    this.isOnScreen = entries[entries.length - 1].isIntersecting;
    this.onChange();
  });
  isOnScreen = true;
  private density?: MediaQueryList;

  constructor(
    element: HTMLElement,
    private readonly embedding: Embedding,
    private readonly onChange: () => void,
  ) {
    // The aspect ratio counts only in an element that has no height of its own.
    this.box.style.cssText = 'position:relative;width:100%;height:100%;aspect-ratio:16/9';
    if (!embedding.background) this.box.style.background = '#020205';
    element.append(this.box);
    this.observer = new ResizeObserver(onChange);
    this.observer.observe(this.box);
    this.sight.observe(this.box);
    this.watchDensity();
  }

  show(canvas: HTMLCanvasElement): void {
    canvas.style.cssText = 'position:absolute;inset:0;width:100%;height:100%';
    this.box.replaceChildren(canvas);
  }

  /** The device pixels that the box covers, scaled down if need be. Undefined if it covers none. */
  measure(longestSide: number): Size | undefined {
    const { left, top } = this.box.getBoundingClientRect();
    // Unlike the rectangle, the style is not scaled by transforms.
    const style = getComputedStyle(this.box);
    const snapped = (start: number, length: string): number =>
      Math.round((start + Number.parseFloat(length)) * devicePixelRatio) -
      Math.round(start * devicePixelRatio);
    const width = snapped(left, style.width);
    const height = snapped(top, style.height);
    if (!(width > 0 && height > 0 && this.box.offsetWidth > 0)) return undefined;
    const scale = Math.min(
      longestSide / Math.max(width, height),
      this.embedding.maxPixelRatio / devicePixelRatio,
      1,
    );
    const scaled = (pixels: number): number => Math.max(Math.round(pixels * scale), 1);
    return { width: scaled(width), height: scaled(height), pixelRatio: devicePixelRatio * scale };
  }

  dispose(): void {
    this.observer.disconnect();
    this.sight.disconnect();
    if (this.density) this.density.onchange = null;
    this.box.remove();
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
