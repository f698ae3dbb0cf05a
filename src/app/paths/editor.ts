import { vec3n } from 'wgpu-matrix';
import { withoutPoint, withPointAfter, withPointAt } from '../../curves/edits.ts';
import { checkPath, type Path, type Point } from '../../curves/path.ts';
import { Emitter } from '../../render/emitter.ts';
import { attempt, showNote } from '../messages.ts';
import { editPath } from '../work/actions.ts';
import type { Workspace } from '../work/workspace.ts';
import { followDrag } from './drag.ts';
import { HandleCanvas } from './handle-canvas.ts';
import type { Pixel, Projection } from './projection.ts';

const CAUSE = 'setting point';

/** For a scene that draws its control points itself, and keeps them apart from the user's path. */
export interface PointRules {
  /** Makes an edit of the scene's points. Of quick calls with one `key`, only the last need be made. */
  edit(edit: (path: Path) => Path, key?: string): Promise<void>;
  /** As `Projection.move`. */
  move(projection: Projection, point: Point, dx: number, dy: number, away: number): Point;
  addAfter(path: Path, index: number): Path;
  /** The path with a new point at a pixel, and that point's index, unless no point can go there. */
  addAt(path: Path, projection: Projection, pixel: Pixel): { path: Path; index: number } | undefined;
}

/** Lets the points of the path on screen be selected, moved, added and deleted. */
export class Editor extends Emitter<{ change: undefined }> {
  selected?: number;
  private isTicked = false;
  private rules?: PointRules;
  private draft?: Point;
  private readonly handles: HandleCanvas;
  /** The pixels that points are still to be moved by. */
  private readonly nudges = new Map<number, number[]>();

  constructor(
    private readonly workspace: Workspace,
    private readonly view: HTMLElement,
  ) {
    super();
    const { engine } = workspace;
    this.handles = new HandleCanvas(engine, view);
    workspace.on('change', ({ before }) => {
      const isAnotherPath = before.path !== null && before.path.id !== workspace.work.path?.id;
      if (isAnotherPath || this.selected !== this.validSelection) this.select(undefined);
    });
    engine.on('frame', () => this.draw());
    view.addEventListener('pointerdown', (event) => this.grab(event), { capture: true });
    view.addEventListener(
      'dblclick',
      (event) => this.isOnPicture(event) && attempt(CAUSE, () => this.addAt(event)),
    );
    view.addEventListener('pointermove', (event) => {
      engine.canvas.style.cursor = this.handles.handleAt(event) ? 'move' : '';
    });
  }

  get isOn(): boolean {
    return this.isTicked || this.hasRules;
  }

  get hasRules(): boolean {
    return this.rules !== undefined;
  }

  get path(): Path | undefined {
    return this.workspace.engine.route?.path;
  }

  get selectedPoint(): Point | undefined {
    return this.selected === undefined ? undefined : this.path?.points[this.selected];
  }

  /** While a scene's rules are in force, its points can be edited at once. */
  setRules(rules: PointRules | undefined): void {
    this.rules = rules;
    this.handles.hide();
    this.select(undefined);
  }

  async toggle(): Promise<void> {
    this.isTicked = !this.isTicked;
    this.select(undefined);
    if (!this.isTicked) return;
    showNote('Drag a point to move it. Select one to add a point after it, or to delete it.');
    const { view } = this.workspace.engine.params;
    if (view && view !== 'overview') await this.workspace.set({ view: 'overview' });
  }

  select(index: number | undefined): void {
    this.selected = index;
    this.draw();
    this.emit('change');
  }

  /** Selects the next point, or with -1 the one before. */
  selectNeighbour(step: 1 | -1): void {
    const length = this.path?.points.length ?? 0;
    const from = this.selected ?? (step > 0 ? -1 : 0);
    this.select((from + step + length) % length);
  }

  add(): Promise<void> {
    return this.editSelected(this.rules?.addAfter ?? withPointAfter, 1);
  }

  delete(): Promise<void> {
    return this.editSelected(withoutPoint, -1);
  }

  /** By so many pixels: to the right, down, and away from the camera. Presses that pile up are made together. */
  nudge(...pixels: [dx: number, dy: number, away: number]): Promise<void> {
    const { selected: index, nudges } = this;
    if (index === undefined) return Promise.resolve();
    nudges.set(index, vec3n.add(nudges.get(index) ?? [0, 0, 0], pixels));
    const move = (point: Point): Point => {
      const [dx, dy, away] = nudges.get(index) ?? [0, 0, 0];
      nudges.delete(index);
      const { projection } = this.handles;
      return projection ? this.moved(projection, point, dx, dy, away) : point;
    };
    return this.movePoint(index, move, `nudge ${index}`);
  }

  movePoint(index: number, move: (point: Point) => Point, key?: string): Promise<void> {
    const edit = (path: Path): Path => {
      if (index >= path.points.length) throw new Error('That point is gone.');
      return withPointAt(path, index, move(path.points[index]));
    };
    return this.edit(edit, key);
  }

  edit(edit: (path: Path) => Path, key?: string): Promise<void> {
    return this.rules ? this.rules.edit(edit, key) : editPath(this.workspace, edit, key);
  }

  private moved(projection: Projection, point: Point, dx: number, dy: number, away = 0): Point {
    return this.rules?.move(projection, point, dx, dy, away) ?? projection.move(point, dx, dy, away);
  }

  /** On a point, it adds one after that. Elsewhere it is up to the scene's rules. */
  private async addAt(event: MouseEvent): Promise<void> {
    const { handles, rules } = this;
    const { projection } = handles;
    if (handles.handleAt(event)) return this.add();
    const added = projection && this.path && rules?.addAt(this.path, projection, handles.pixelAt(event));
    if (!added) return;
    await this.edit(() => added.path);
    this.select(added.index);
  }

  /** The selection is read and moved in the edit's turn, since the next key may come before the edit is done. */
  private async editSelected(
    edit: (path: Path, index: number) => Path,
    selectionStep: number,
  ): Promise<void> {
    const editInTurn = (path: Path): Path => {
      const index = this.selected;
      if (index === undefined) throw new Error('Select a point first.');
      const edited = checkPath(edit(path, index));
      this.selected = Math.max(index + selectionStep, 0);
      return edited;
    };
    try {
      await this.edit(editInTurn);
    } finally {
      this.select(this.validSelection);
    }
  }

  /** The path may have lost the point, or not have got it yet. */
  private get validSelection(): number | undefined {
    return this.selectedPoint && this.selected;
  }

  private draw(): void {
    if (this.isOn && this.path) this.handles.draw(this.validSelection, this.draft, this.hasRules);
    else this.handles.hide();
  }

  /** And not on a message or a button that lies over it. */
  private isOnPicture({ target }: Event): boolean {
    return (target as Node).contains(this.workspace.engine.canvas);
  }

  private grab(press: PointerEvent): void {
    const isGrab = press.button === 0 && press.isPrimary && this.isOnPicture(press);
    const handle = isGrab ? this.handles.handleAt(press) : undefined;
    const { projection } = this.handles;
    const start = handle && this.path?.points[handle.index];
    if (!handle || !start || !projection) return;
    const { index } = handle;
    const before = this.workspace.work;
    this.select(index);

    const moveTo = async (point: Point): Promise<void> => {
      this.draft = point;
      this.draw();
      await attempt(CAUSE, () => this.movePoint(index, () => point, `drag ${index}`));
      if (this.draft !== point) return;
      this.draft = undefined;
      this.draw();
    };
    followDrag(press, this.view, {
      move: (dx, dy) => moveTo(this.moved(projection, start, dx, dy)),
      cancel: () => attempt(CAUSE, () => this.workspace.update(() => ({ work: before }))),
    });
  }
}
