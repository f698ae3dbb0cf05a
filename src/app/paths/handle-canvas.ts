import type { Point } from '../../curves/path.ts';
import type { Engine } from '../../engine/engine.ts';
import { element } from '../../panel/dom.ts';
import { clearCanvas } from '../../panel/overlay.ts';
import { type Handle, type Pixel, Projection } from './projection.ts';

const GRAB_PIXELS = { mouse: 11, touch: 22 };
const SELECTED_COLOUR = '#ffc94d';

/** The canvas over the picture that shows a path's points. */
export class HandleCanvas {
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

  /**
   * `draft` is where the selected point is being dragged to, which the path may not have caught up with. With
   * `isRingOnly` the scene draws the points, and the selected one only gets a ring.
   */
  draw(selected: number | undefined, draft: Point | undefined, isRingOnly: boolean): void {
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
      selected === undefined ? undefined : this.projection.toHandle(draft ?? points[selected], selected);
    const drawn = JSON.stringify({ selected: this.selected });
    if (drawn !== this.drawn) this.paint(width, height, isRingOnly);
    this.drawn = drawn;
  }

  hide(): void {
    this.canvas.remove();
    Object.assign(this, { projection: undefined, found: undefined, selected: undefined, handles: [] });
  }

  pixelAt({ clientX, clientY }: MouseEvent): Pixel {
    const { left, top } = this.canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  handleAt(event: MouseEvent): Handle | undefined {
    if (!this.projection) return undefined;
    const pointer = this.pixelAt(event);
    const gap = ({ x, y }: Handle): number => Math.hypot(x - pointer.x, y - pointer.y);
    const reach = GRAB_PIXELS[(event as PointerEvent).pointerType === 'touch' ? 'touch' : 'mouse'];
    const shown = this.selected ? [this.selected, ...this.handles] : this.handles;
    return shown.filter((handle) => gap(handle) < reach).sort((a, b) => gap(a) - gap(b))[0];
  }

  private paint(width: number, height: number, isRingOnly: boolean): void {
    const { canvas, handles, selected } = this;
    const context = clearCanvas(canvas, width, height);
    if (!isRingOnly) paintHandles(context, handles, selected);
    else if (selected) paintRing(context, selected);
    if (!canvas.isConnected) this.view.append(canvas);
  }
}

function paintHandles(
  context: CanvasRenderingContext2D,
  handles: readonly Handle[],
  selected?: Handle,
): void {
  const paintDisc = (handle: Handle, radius: number): void => {
    traceCircle(context, handle, radius);
    context.fill();
    context.stroke();
  };
  Object.assign(context, { lineWidth: 1.5, strokeStyle: '#0a0d1c', fillStyle: '#fff' });
  for (const handle of handles) if (handle.index !== selected?.index) paintDisc(handle, 4.5);
  context.fillStyle = SELECTED_COLOUR;
  if (selected) paintDisc(selected, 7);
}

/** Its dark edge shows on a light background. */
function paintRing(context: CanvasRenderingContext2D, centre: Pixel): void {
  traceCircle(context, centre, 10.5);
  Object.assign(context, { lineWidth: 4, strokeStyle: '#0a0d1c99' }).stroke();
  Object.assign(context, { lineWidth: 2.5, strokeStyle: SELECTED_COLOUR }).stroke();
}

function traceCircle(context: CanvasRenderingContext2D, { x, y }: Pixel, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}
