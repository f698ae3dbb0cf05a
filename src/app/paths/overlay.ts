import type { Point } from '../../curves/path.ts';
import type { Engine } from '../../engine/engine.ts';
import { element } from '../../panel/dom.ts';
import { drawHandles, type Handle, Projection } from './handles.ts';

const GRAB_PIXELS = { mouse: 11, touch: 22 };

/** The canvas over the picture that shows a path's points. */
export class Overlay {
  projection?: Projection;
  private readonly canvas = element('canvas', { id: 'handles', ariaHidden: 'true' });
  private handles: Handle[] = [];
  private selected?: Handle;
  /** What the handles were found for, and what was drawn. Most frames change neither. */
  private found?: { readonly points: readonly Point[]; readonly view: string };
  private drawn = '';

  constructor(
    private readonly engine: Engine,
    private readonly view: HTMLElement,
  ) {}

  /** `draft` is where the selected point is being dragged to, which the path may not have caught up with. */
  draw(selected?: number, draft?: Point): void {
    const { route, camera, canvas: picture } = this.engine;
    if (!route) return;
    const { clientWidth: width, clientHeight: height } = picture;
    const { points } = route.path;
    const view = [route.scale, width, height, ...camera.position, ...camera.viewProjection].join();
    if (!this.projection || this.found?.points !== points || this.found.view !== view) {
      this.projection = new Projection(route, camera, width, height);
      this.handles = this.projection.findHandles();
      this.found = { points, view };
      this.drawn = '';
    }
    this.selected =
      selected === undefined ? undefined : this.projection.project(draft ?? points[selected], selected);
    const drawn = JSON.stringify({ selected: this.selected });
    if (drawn !== this.drawn) this.paint(width, height);
    this.drawn = drawn;
  }

  hide(): void {
    this.canvas.remove();
    Object.assign(this, { projection: undefined, found: undefined, selected: undefined, handles: [] });
  }

  handleAt(event: MouseEvent): Handle | undefined {
    const { left, top } = this.canvas.getBoundingClientRect();
    const gap = ({ x, y }: Handle): number => Math.hypot(left + x - event.clientX, top + y - event.clientY);
    const reach = GRAB_PIXELS[(event as PointerEvent).pointerType === 'touch' ? 'touch' : 'mouse'];
    const shown = this.selected ? [this.selected, ...this.handles] : this.handles;
    return shown.filter((handle) => gap(handle) < reach).sort((a, b) => gap(a) - gap(b))[0];
  }

  private paint(width: number, height: number): void {
    const { canvas } = this;
    Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    context.scale(devicePixelRatio, devicePixelRatio);
    drawHandles(context, this.handles, this.selected);
    if (!canvas.isConnected) this.view.append(canvas);
  }
}
