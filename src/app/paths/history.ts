import type { Engine } from '../../engine/engine.ts';
import type { Preset } from '../../io/preset.ts';
import { pathOf, stateOf } from '../state.ts';

const MOST_STEPS = 200;
/** Over all steps, so that undoing edits to a huge path cannot fill the memory. */
const MOST_POINTS_KEPT = 20e6;

/** Undo and redo. Whatever replaces or clears the path is a step, however it came about. */
export class History {
  private readonly past: Preset[] = [];
  private future: Preset[] = [];
  private present: Preset;
  private mode: 'recording' | 'opening' | 'merging' = 'recording';

  constructor(private readonly engine: Engine) {
    this.present = stateOf(engine);
    engine.on('change', () => {
      const before = this.present;
      this.present = stateOf(engine);
      if (this.mode === 'merging' || pathOf(before) === pathOf(this.present)) return;
      this.remember(before);
      if (this.mode === 'opening') this.mode = 'merging';
    });
  }

  /** All changes until the returned function is called make one step. */
  merge(): () => void {
    this.mode = 'opening';
    return () => {
      this.mode = 'recording';
    };
  }

  /** Makes one step of `change`, even if it leaves the path alone. A change that is refused makes none. */
  step(change: () => Promise<void>): Promise<void> {
    const before = this.present;
    const inForce = this.quietly(change);
    if (this.present !== before) this.remember(before);
    return inForce;
  }

  undo(): Promise<void> {
    return this.travel(this.past, this.future);
  }

  redo(): Promise<void> {
    return this.travel(this.future, this.past);
  }

  private async travel(from: Preset[], to: Preset[]): Promise<void> {
    const state = from.pop();
    if (!state) return;
    to.push(this.present);
    await this.quietly(() => {
      const shown = this.engine.show(state.scene, state.params);
      this.engine.orbit = state.orbit;
      return shown;
    });
  }

  /** The engine takes changes on at once, so only the start of `change` needs to go unrecorded. */
  private quietly(change: () => Promise<void>): Promise<void> {
    this.mode = 'merging';
    try {
      return change();
    } finally {
      this.mode = 'recording';
    }
  }

  private remember(state: Preset): void {
    this.future = [];
    this.past.push(state);
    const points = (): number => this.past.reduce((sum, step) => sum + (pathOf(step)?.points.length ?? 0), 0);
    while (this.past.length > MOST_STEPS || points() > MOST_POINTS_KEPT) this.past.shift();
  }
}
