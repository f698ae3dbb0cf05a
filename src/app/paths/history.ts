import type { Engine } from '../../engine/engine.ts';
import type { Preset } from '../../io/preset.ts';
import { captureState, userPath } from '../state.ts';

const MOST_STEPS = 200;
/** Over all steps, so that undoing edits to a huge path cannot fill the memory. */
const MOST_POINTS_KEPT = 20e6;

interface Step {
  readonly before: Preset;
  after: Preset;
}

/** Undo and redo. Whatever replaces or clears the path is a step, however it came about. */
export class History {
  private readonly past: Step[] = [];
  private future: Step[] = [];
  private present: Preset;
  private isRecording = true;
  /** While it is set, changes join its step. */
  private gesture?: { step?: Step };

  constructor(private readonly engine: Engine) {
    this.present = captureState(engine);
    engine.on('change', () => {
      const before = this.present;
      const after = captureState(engine);
      this.present = after;
      if (!this.isRecording || userPath(before) === userPath(after)) return;
      const { gesture = {} } = this;
      gesture.step ??= this.remember(before);
      gesture.step.after = after;
    });
  }

  /** All changes until the returned function is called make one step. */
  merge(): () => void {
    this.gesture = {};
    return () => {
      this.gesture = undefined;
    };
  }

  /** Makes one step of `change`, even if it leaves the path alone. A change that is refused makes none. */
  step(change: () => Promise<void>): Promise<void> {
    const before = this.present;
    const inForce = this.quietly(change);
    if (this.present !== before) this.remember(before);
    return inForce;
  }

  async undo(): Promise<void> {
    const step = this.past.pop();
    if (!step) return;
    step.after = { ...step.after, orbit: this.orbitIn(step.after) };
    this.future.push(step);
    await this.quietly(() => this.travel(step.after, step.before));
  }

  async redo(): Promise<void> {
    const step = this.future.pop();
    if (!step) return;
    this.past.push(step);
    await this.quietly(() => this.travel(step.before, step.after));
  }

  /** Takes back only what the step changed, so that settings made since then stay. */
  private travel(from: Preset, to: Preset): Promise<void> {
    const { engine } = this;
    const changed = Object.entries(to.params).filter(([name, value]) => value !== from.params[name]);
    const params = { ...engine.params, ...Object.fromEntries(changed) };
    const isOneScene = from.scene === to.scene && engine.scene === to.scene;
    const shown = engine.show(to.scene, isOneScene ? params : to.params);
    if (this.isViewOf(to)) engine.orbit = to.orbit;
    return shown;
  }

  private isViewOf({ scene, params }: Preset): boolean {
    return this.engine.scene === scene && this.engine.params.view === params.view;
  }

  /** Where the camera is now, if that suits this state. */
  private orbitIn(state: Preset): Preset['orbit'] {
    return this.isViewOf(state) ? this.engine.orbit : state.orbit;
  }

  /** The engine takes changes on at once, so only the start of `change` needs to go unrecorded. */
  private quietly(change: () => Promise<void>): Promise<void> {
    this.isRecording = false;
    try {
      return change();
    } finally {
      this.isRecording = true;
    }
  }

  private remember(before: Preset): Step {
    const step = { before, after: this.present };
    this.future = [];
    this.past.push(step);
    const points = (): number =>
      this.past.reduce((sum, old) => sum + (userPath(old.before)?.points.length ?? 0), 0);
    while (this.past.length > MOST_STEPS || points() > MOST_POINTS_KEPT) this.past.shift();
    return step;
  }
}
