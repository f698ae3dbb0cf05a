import { vec3n } from 'wgpu-matrix';
import { withoutPoint, withPointAfter, withPointAt } from '../../curves/edits.ts';
import { checkPath, type Path, type Point } from '../../curves/path.ts';
import { Emitter } from '../../render/emitter.ts';
import { attempt, showNote } from '../messages.ts';
import { editPath } from '../work/actions.ts';
import type { Workspace } from '../work/workspace.ts';
import { followDrag } from './drag.ts';
import { Overlay } from './overlay.ts';

const CAUSE = 'setting point';

/** Lets the points of the path on screen be selected, moved, added and deleted. */
export class Editor extends Emitter<{ change: undefined }> {
  isOn = false;
  selected?: number;
  private draft?: Point;
  private readonly overlay: Overlay;
  /** The pixels that points are still to be moved by. */
  private readonly nudges = new Map<number, number[]>();

  constructor(
    private readonly workspace: Workspace,
    private readonly view: HTMLElement,
  ) {
    super();
    const { engine } = workspace;
    this.overlay = new Overlay(engine, view);
    workspace.on('change', ({ before }) => {
      const isAnotherPath = before.path !== null && before.path.id !== workspace.work.path?.id;
      if (isAnotherPath || this.selected !== this.validSelection) this.select(undefined);
    });
    engine.on('frame', () => this.draw());
    view.addEventListener('pointerdown', (event) => this.grab(event), { capture: true });
    view.addEventListener(
      'dblclick',
      (event) => this.overlay.handleAt(event) && attempt(CAUSE, () => this.add()),
    );
  }

  get selectedPoint(): Point | undefined {
    return this.selected === undefined ? undefined : this.workspace.engine.route?.path.points[this.selected];
  }

  async toggle(): Promise<void> {
    this.isOn = !this.isOn;
    this.select(undefined);
    if (!this.isOn) return;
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
    const length = this.workspace.engine.route?.path.points.length ?? 0;
    const from = this.selected ?? (step > 0 ? -1 : 0);
    this.select((from + step + length) % length);
  }

  add(): Promise<void> {
    return this.editSelected(withPointAfter, 1);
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
      return this.overlay.projection?.move(point, dx, dy, away) ?? point;
    };
    return this.movePoint(index, move, `nudge ${index}`);
  }

  movePoint(index: number, move: (point: Point) => Point, key?: string): Promise<void> {
    const edit = (path: Path): Path => {
      if (index >= path.points.length) throw new Error('That point is gone.');
      return withPointAt(path, index, move(path.points[index]));
    };
    return editPath(this.workspace, edit, key);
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
      await editPath(this.workspace, editInTurn);
    } finally {
      this.select(this.validSelection);
    }
  }

  /** The path may have lost the point, or not have got it yet. */
  private get validSelection(): number | undefined {
    return this.selectedPoint && this.selected;
  }

  private draw(): void {
    if (this.isOn && this.workspace.engine.route) this.overlay.draw(this.validSelection, this.draft);
    else this.overlay.hide();
  }

  private grab(press: PointerEvent): void {
    const handle = press.button === 0 && press.isPrimary ? this.overlay.handleAt(press) : undefined;
    const { projection } = this.overlay;
    const start = handle && this.workspace.engine.route?.path.points[handle.index];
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
      move: (dx, dy) => moveTo(projection.move(start, dx, dy)),
      cancel: () => attempt(CAUSE, () => this.workspace.update(() => ({ work: before }))),
    });
  }
}
