import { withoutPoint, withPointAfter, withPointAt } from '../../curves/edits.ts';
import { checkPath, type Path } from '../../curves/path.ts';
import type { Engine } from '../../engine/engine.ts';
import { clamp } from '../../model/params.ts';
import { element } from '../dom.ts';
import { attempt, showNote } from '../messages.ts';
import { drawHandles, type Handle, offsetFor, projectHandles } from './handles.ts';
import type { History } from './history.ts';

const GRAB_PIXELS = { mouse: 11, other: 22 };
/** A press that moves less is a click, and moves no point. */
const SLOP_PIXELS = 3;

/** Shows the path's control points over the view, to be dragged, added and deleted. */
export class Editor extends EventTarget {
  isOn = false;
  /** The paths that were stood up from Z, and all edits of them. So undo brings the up axis back too. */
  readonly turned = new WeakSet<Path>();
  private readonly originals = new WeakMap<Path, Path>();
  private selected?: number;
  /** The path in which a point is selected. */
  private edited?: Path;
  private handles: Handle[] = [];
  private readonly overlay = element('canvas', { id: 'handles' });

  constructor(
    private readonly engine: Engine,
    private readonly view: HTMLElement,
    private readonly history: History,
  ) {
    super();
    engine.on('change', () => {
      if (engine.route?.path !== this.edited) this.selected = undefined;
    });
    engine.on('frame', () => this.draw());
    view.addEventListener('pointerdown', (event) => this.grab(event), { capture: true });
    view.addEventListener('dblclick', (event) => this.handleAt(event) && attempt(() => this.add()));
  }

  async toggle(): Promise<void> {
    this.isOn = !this.isOn;
    this.dispatchEvent(new Event('toggle'));
    this.draw();
    if (!this.isOn) return;
    showNote('Drag a point to move it. Double-click it to add one, or press Delete.');
    if (this.engine.params.view && this.engine.params.view !== 'overview')
      await this.engine.set({ view: 'overview' });
  }

  async add(): Promise<void> {
    const { path, index } = this.selection;
    await this.change(withPointAfter(path, index), index + 1);
  }

  async delete(): Promise<void> {
    const { path, index } = this.selection;
    await this.change(withoutPoint(path, index), Math.max(index - 1, 0));
  }

  /** The camera is held, or it would frame the new shape and move under the pointer. */
  async change(path: Path, selected = this.selected): Promise<void> {
    const { engine, turned } = this;
    const edited = checkPath(path);
    const before = engine.route?.path as Path;
    if (turned.has(before)) turned.add(edited);
    this.originals.set(edited, this.findOriginal(before));
    this.edited = edited;
    const inForce = engine.set({ path: edited }, { holdsCamera: true });
    // At once, since the next key may come before the GPU is done.
    if (engine.route?.path === edited) this.selected = selected;
    this.draw();
    await inForce;
  }

  /** The path as it was before any edit. */
  findOriginal(path: Path): Path {
    return this.originals.get(path) ?? path;
  }

  private get selection(): { path: Path; index: number } {
    const path = this.engine.route?.path;
    if (this.isOn && path && this.selected !== undefined && this.selected < path.points.length)
      return { path, index: this.selected };
    throw new Error('Turn on "edit points", and click a point first.');
  }

  private draw(): void {
    const { route, camera } = this.engine;
    if (!this.isOn || !route) {
      this.handles = [];
      this.overlay.remove();
      return;
    }
    const { clientWidth, clientHeight } = this.view;
    this.handles = projectHandles(
      route.path.points,
      route.scale,
      camera,
      clientWidth,
      clientHeight,
      this.selected,
    );
    Object.assign(this.overlay, {
      width: clientWidth * devicePixelRatio,
      height: clientHeight * devicePixelRatio,
    });
    const context = this.overlay.getContext('2d') as CanvasRenderingContext2D;
    context.scale(devicePixelRatio, devicePixelRatio);
    drawHandles(context, this.handles, this.selected);
    if (!this.overlay.isConnected) this.view.append(this.overlay);
  }

  private handleAt(event: MouseEvent): Handle | undefined {
    const { left, top } = this.view.getBoundingClientRect();
    const gap = ({ x, y }: Handle): number => Math.hypot(left + x - event.clientX, top + y - event.clientY);
    const reach = GRAB_PIXELS[(event as PointerEvent).pointerType === 'touch' ? 'other' : 'mouse'];
    return this.handles.filter((handle) => gap(handle) < reach).sort((a, b) => gap(a) - gap(b))[0];
  }

  private grab(press: PointerEvent): void {
    const handle = press.button === 0 && press.isPrimary ? this.handleAt(press) : undefined;
    const { route, camera } = this.engine;
    if (!handle || !route) return;
    press.stopPropagation();
    this.selected = handle.index;
    this.edited = route.path;
    this.draw();

    const released = new AbortController();
    const { signal } = released;
    signal.addEventListener('abort', this.history.merge());
    let hasMoved = false;
    const move = ({ clientX, clientY, pointerId }: PointerEvent): void => {
      const [dx, dy] = [clientX - press.clientX, clientY - press.clientY];
      hasMoved ||= Math.hypot(dx, dy) > SLOP_PIXELS;
      if (!hasMoved || pointerId !== press.pointerId) return;
      const offset = offsetFor(camera, handle.depth, this.view.clientHeight, dx, dy);
      // Rounded to well under a pixel, which keeps links and files short.
      const digits = clamp(Math.ceil(4 - Math.log10(handle.depth / route.scale)), { min: 0, max: 20 });
      const [x, y, z] = route.path.points[handle.index].map(
        (value, axis) => Number((value + offset[axis] / route.scale).toFixed(digits)) + 0,
      );
      void attempt(() => this.change(withPointAt(route.path, handle.index, [x, y, z])));
    };
    this.view.setPointerCapture(press.pointerId);
    addEventListener('pointermove', move, { signal });
    for (const type of ['pointerup', 'pointercancel'])
      addEventListener(type, () => released.abort(), { signal });
  }
}
