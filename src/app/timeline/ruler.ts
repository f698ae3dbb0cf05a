import type { Engine } from '../../engine/engine.ts';
import { clamp } from '../../model/params.ts';
import { element } from '../../panel/dom.ts';
import { seek, stepFrames } from '../../panel/playback.ts';
import { ENDLESS, type TimeAxis } from './axis.ts';

/** A pointer held this near an end moves the ruler on, by about its length each second. */
const EDGE_PIXELS = 14;
const ZOOM_PER_WHEEL_PIXEL = 0.002;

/** A stretch of time, with a playhead to drag. The stretch follows the playhead. */
export class Ruler {
  private readonly ticks = element('div', { ariaHidden: 'true' });
  private readonly playhead = element('i');
  readonly element = element(
    'div',
    { id: 'ruler', role: 'slider', tabIndex: 0, ariaLabel: 'Timeline' },
    this.ticks,
    this.playhead,
  );
  private axis = ENDLESS;
  private start = 0;
  private span = ENDLESS.span.start;
  private width = 0;
  private drawn = '';
  /** Each pointer's distance from the left end. */
  private readonly pointers = new Map<number, number>();
  private scrolling = 0;

  constructor(private readonly engine: Engine) {
    const { element: ruler } = this;
    new ResizeObserver(() => {
      this.width = ruler.clientWidth;
      this.refresh();
    }).observe(ruler);
    ruler.addEventListener('pointerdown', (event) => this.press(event));
    ruler.addEventListener('pointermove', (event) => this.move(event));
    ruler.addEventListener('lostpointercapture', (event) => this.release(event));
    ruler.addEventListener('keydown', (event) => this.handleKey(event));
    // After a drag the keys stay the page's.
    ruler.addEventListener('mousedown', (event) => event.preventDefault());
    ruler.addEventListener(
      'wheel',
      (event) => {
        event.preventDefault();
        this.zoom(Math.exp(-event.deltaY * ZOOM_PER_WHEEL_PIXEL));
      },
      { passive: false },
    );
  }

  /** An axis of the same data and length keeps the stretch that shows. */
  setAxis(axis: TimeAxis): void {
    const isAlike = axis.data === this.axis.data && axis.length === this.axis.length;
    Object.assign(this, { axis, drawn: '' }, !isAlike && { start: 0, span: axis.span.start });
    this.refresh();
  }

  /** The playhead stays where it is. */
  zoom(factor: number): void {
    const { place, start, span } = this;
    this.span = clamp(span / factor, this.axis.span);
    this.scrollTo(place - ((place - start) * this.span) / span);
    this.refresh();
  }

  refresh(): void {
    const { time, playing } = this.engine;
    const { axis, place } = this;
    const isOff = place < this.start || place > this.start + this.span;
    if (isOff && this.pointers.size === 0) this.scrollTo(place - this.span * (playing ? 0.1 : 0.5));

    const { start, span, width } = this;
    this.playhead.style.left = `${clamp((100 * (place - start)) / span, { min: 0, max: 100 })}%`;
    Object.assign(this.element, {
      ariaValueMin: start.toFixed(3),
      ariaValueMax: (start + span).toFixed(3),
      ariaValueNow: place.toFixed(3),
      ariaValueText: playing ? 'Playing' : axis.describe(time),
    });
    if (this.drawn === [start, span, width].join()) return;
    this.drawn = [start, span, width].join();
    this.ticks.replaceChildren(
      axis.plot?.(start, span) ?? '',
      ...axis.ticks(start, span, width).map(({ share, label }) => {
        const tick = element('span', {}, label);
        tick.style.left = `${100 * share}%`;
        return tick;
      }),
    );
  }

  private get place(): number {
    return this.axis.place(this.engine.time);
  }

  private scrollTo(start: number): void {
    this.start = clamp(start, { min: 0, max: this.axis.length - this.span });
  }

  private seekTo(place: number): void {
    seek(this.engine, Math.min(place, this.axis.length));
  }

  private press(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.element.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, this.offset(event));
    if (this.pointers.size === 1) this.scrub(this.offset(event));
  }

  private move(event: PointerEvent): void {
    const last = this.pointers.get(event.pointerId);
    if (last === undefined) return;
    const x = this.offset(event);
    this.pointers.set(event.pointerId, x);
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    cancelAnimationFrame(this.scrolling);
    if (other !== undefined) {
      const gap = (from: number): number => Math.max(Math.abs(from - other), EDGE_PIXELS);
      this.zoom(gap(x) / gap(last));
      return;
    }
    this.scrub(x);
    if (x < EDGE_PIXELS || x > this.width - EDGE_PIXELS) this.scrollFrom(x, performance.now());
  }

  private release(event: PointerEvent): void {
    // The finger that is left from a pinch does not scrub.
    if (!this.pointers.has(event.pointerId)) return;
    this.pointers.clear();
    cancelAnimationFrame(this.scrolling);
    // So that there is always room to go on, either way.
    const share = (this.place - this.start) / this.span;
    if (share < 0.05 || share > 0.95) this.scrollTo(this.place - this.span / 2);
    this.refresh();
  }

  private scrollFrom(x: number, lastMs: number): void {
    this.scrolling = requestAnimationFrame(() => {
      const now = performance.now();
      const seconds = Math.min((now - lastMs) / 1000, 0.1);
      this.scrollTo(this.start + Math.sign(x - this.width / 2) * this.span * seconds);
      this.scrub(x);
      this.scrollFrom(x, now);
    });
  }

  /** Rounded to a little under a pixel, which keeps links short. */
  private scrub(x: number): void {
    const secondsPerPixel = this.span / this.width;
    const time = this.start + secondsPerPixel * clamp(x, { min: 0, max: this.width });
    this.seekTo(Number(time.toFixed(Math.max(Math.ceil(-Math.log10(secondsPerPixel)), 0))));
  }

  private handleKey(event: KeyboardEvent): void {
    const { engine } = this;
    const actions: Partial<Record<string, () => void>> = {
      ArrowLeft: () => stepFrames(engine, -1),
      ArrowDown: () => stepFrames(engine, -1),
      ArrowRight: () => stepFrames(engine, 1),
      ArrowUp: () => stepFrames(engine, 1),
      PageDown: () => this.seekTo(this.place - this.span / 10),
      PageUp: () => this.seekTo(this.place + this.span / 10),
      Home: () => this.seekTo(0),
      End: this.axis === ENDLESS ? undefined : () => this.seekTo(this.axis.length),
    };
    const action = event.altKey || event.metaKey ? undefined : actions[event.key];
    if (action) event.preventDefault();
    action?.();
  }

  private offset({ clientX }: PointerEvent): number {
    return clientX - this.element.getBoundingClientRect().left;
  }
}
