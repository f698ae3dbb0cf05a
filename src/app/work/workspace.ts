import type { Path } from '../../curves/path.ts';
import type { Engine } from '../../engine/engine.ts';
import { type Appearance, isSameLook } from '../../io/appearance.ts';
import { isBuiltIn, type SceneName, sharesPath } from '../../links/catalogue.ts';
import { JobQueue } from '../../model/job-queue.ts';
import type { Look } from '../../model/look.ts';
import type { Orbit } from '../../model/orbit.ts';
import type { Values } from '../../model/params.ts';
import { applyChanges, type Scene } from '../../model/scene.ts';
import { TIME } from '../../model/time.ts';
import { Emitter } from '../../render/emitter.ts';
import { describeContent } from '../../render/state.ts';
import { withRunning } from './code.ts';
import { completed } from './complete.ts';
import { withPath } from './fitting.ts';
import { type Direction, type Step, takeStep, UndoHistory } from './undo.ts';
import {
  type ClockState,
  carryOver,
  compareSettings,
  isSameRecord,
  newUserPath,
  paramsIn,
  type UserPath,
  type Work,
  withAppearance,
  withComplete,
} from './work.ts';

/** The state that a change should end in. */
export interface Target {
  readonly work: Work;
  readonly scene?: Scene;
  readonly moment?: ClockState;
  /** For a change of the path alone: the camera does not frame it anew. */
  readonly holdsCamera?: boolean;
  /** Whether it came from a file or from Back and Forward. */
  readonly cause?: 'opening' | 'traversal';
  /** What the scene's `prepare` gave the plan. The scene forgets that work unless this is held. */
  readonly prepared?: unknown;
}

export interface WorkChange {
  readonly before: Work;
  readonly cause?: Target['cause'] | Direction;
}

type Plan = (work: Work) => Target | undefined | Promise<Target | undefined>;

/** The result of a queued job. The next job can start now, while the caller awaits the GPU with `inForce`. */
interface Accepted {
  readonly inForce?: Promise<unknown>;
  /** What `prepare` gave. A scene forgets it unless it is held until the change is made. */
  readonly prepared?: unknown;
}

/**
 * Keeps the work and the engine in step, both ways, and records each change for undo. So a change counts the
 * same whether it came from the panel, a key, a drag or a script.
 */
export class Workspace extends Emitter<{ change: WorkChange; problem: Error }> {
  readonly history = new UndoHistory();
  private readonly jobs = new JobQueue();
  /** The engine's parameters and look, now and before. If it returns to an earlier object, the GPU has refused a change. */
  private current: readonly object[] = [];
  private readonly past = new WeakSet<object>();
  private readonly knownPaths = new WeakMap<Path, UserPath>();
  private isDriving = false;
  private lastAskedFor?: SceneName;

  constructor(
    readonly engine: Engine,
    public work: Work,
    private readonly currentGesture: () => object | undefined,
    private readonly fetchScene: (name: SceneName) => Promise<Scene>,
  ) {
    super();
    this.work = this.observe(work);
    engine.on('change', () => this.followEngine());
  }

  get moment(): ClockState {
    return { time: this.engine.time, playing: this.engine.playing };
  }

  /** Fetches a scene that is about to be shown. */
  loadScene(name: SceneName): Promise<Scene> {
    this.lastAskedFor = name;
    return this.fetchScene(name);
  }

  /** As `loadScene`, but gives nothing if another scene was asked for meanwhile. So quick picks end on the last. */
  async loadUnlessOvertaken(name: SceneName): Promise<Scene | undefined> {
    const [outcome] = await Promise.allSettled([this.loadScene(name)]);
    if (this.lastAskedFor !== name) return undefined;
    if (outcome.status === 'rejected') throw outcome.reason;
    return outcome.value;
  }

  /** Changes the current scene's parameters. A call replaces a waiting one that has the same `key`. */
  set(
    changes: Values | ((params: Values) => Values),
    key?: string,
    options?: { holdsCamera?: boolean },
  ): Promise<void> {
    const { engine } = this;
    const { scene } = engine;
    return this.request(key, async (gesture) => {
      // The changes mean nothing to a scene that has been switched to meanwhile.
      if (scene !== engine.scene) return {};
      const wanted = typeof changes === 'function' ? changes(engine.params) : changes;
      const prepared = await scene.prepare?.(this.guard(scene, applyChanges(scene, engine.params, wanted)));
      const wasEndless = engine.details.duration === undefined;
      const inForce = this.perform(() => engine.set(this.guard(scene, wanted), options), gesture);
      // What now has a beginning and an end starts from the beginning.
      if (wasEndless && engine.details.duration !== undefined) engine.time = TIME.default;
      return { inForce, prepared };
    });
  }

  setLook(changes: Partial<Look>): Promise<void> {
    return this.request(`look ${Object.keys(changes)}`, async (gesture) => ({
      inForce: this.perform(() => this.engine.setLook(changes), gesture),
    }));
  }

  setBackground(css: string | null): Promise<void> {
    const assign = (): undefined => {
      this.engine.background = css;
    };
    return this.request('background', async (gesture) => ({ inForce: this.perform(assign, gesture) }));
  }

  /**
   * Makes any other change. `plan` is called in its turn, and a change that is refused alters nothing. Changes with
   * one `ownGesture` make one step of undo.
   */
  update(plan: Plan, key?: string, ownGesture?: object): Promise<void> {
    return this.request(key, async (heldGesture) => {
      const gesture = ownGesture ?? heldGesture;
      const base = this.work;
      const target = await plan(base);
      if (!target) return {};
      return this.goTo(base, target, (before, moment) => {
        this.record(before, gesture, target.moment && [moment, target.moment]);
        return target.cause;
      });
    });
  }

  /** Undoes or redoes a step, in whichever scene it was made, and stays in this one. */
  async travel(direction: Direction): Promise<Step | undefined> {
    let taken: Step | undefined;
    await this.request(undefined, async () => {
      const step = this.history.next(direction);
      if (!step) return {};
      const target = { work: takeStep(this.work, step, direction), moment: step[direction].moment };
      return this.goTo(this.work, target, () => {
        this.history.markTaken(step, direction);
        taken = step;
        return direction;
      });
    });
    return taken;
  }

  private async request(
    key: string | undefined,
    job: (gesture?: object) => Promise<Accepted>,
  ): Promise<void> {
    const gesture = this.currentGesture();
    const { inForce } = await this.jobs.run(() => job(gesture), key);
    await inForce;
  }

  /** `record` is called once the work has changed, and gives the cause to tell listeners. */
  private async goTo(
    base: Work,
    target: Target,
    record: (before: Work, moment: ClockState) => WorkChange['cause'],
  ): Promise<Accepted> {
    const { scene = this.engine.scene } = target;
    const problems: Error[] = [];
    const wanted = isBuiltIn(scene)
      ? await completed(target.work, scene, (problem) => problems.push(problem))
      : target.work;
    const params = isBuiltIn(scene) ? this.guard(scene, paramsIn(wanted, scene)) : this.engine.params;
    const prepared = await scene.prepare?.(params);
    // This throws now for what the engine would reject later.
    describeContent(scene, params);

    // To complete a scene's settings is no change of the user's, and so no step of undo.
    const { name } = scene;
    if (wanted !== target.work && target.work.scenes[name] === base.scenes[name])
      this.work = { ...this.work, scenes: { ...this.work.scenes, [name]: wanted.scenes[name] } };
    // The camera may have moved meanwhile.
    const { work: before, moment } = this;
    const work = { ...carryOver(base, wanted, before), path: wanted.path };
    const inForce = this.drive(work, () => {
      const shown = isBuiltIn(scene) ? this.show(work, scene, target) : undefined;
      return Promise.all([shown, setAppearance(this.engine, work.appearance)]);
    });
    this.emit('change', { before, cause: record(before, moment) });
    for (const problem of problems) this.emit('problem', problem);
    return { inForce, prepared };
  }

  /** Gives the engine a command, and records what came of it. */
  private perform<T>(command: () => T, gesture?: object): T {
    const before = this.work;
    const outcome = this.drive(before, command);
    this.record(before, gesture);
    this.emit('change', { before });
    return outcome;
  }

  /** Gives the engine some commands that are to count as one change, and takes the outcome into `work`. */
  private drive<T>(work: Work, commands: () => T): T {
    this.isDriving = true;
    try {
      const inForce = commands();
      this.work = this.observe(work);
      return inForce;
    } finally {
      this.isDriving = false;
    }
  }

  private record(before: Work, gesture?: object, moments?: readonly [ClockState, ClockState]): void {
    this.history.record({ sceneName: this.engine.scene.name, before, after: this.work, moments, gesture });
  }

  private show(work: Work, scene: Scene, { moment, holdsCamera }: Target): Promise<void> | undefined {
    const { engine } = this;
    const params = this.guard(scene, paramsIn(work, scene));
    if (holdsCamera) return engine.set({ path: params.path }, { holdsCamera });

    const isShown = scene === engine.scene && isSameRecord(params, engine.params);
    const inForce = isShown ? undefined : engine.show(scene, params);
    engine.orbit = work.scenes[scene.name].orbit as Orbit;
    engine.speed = work.speed;
    if (moment) setMoment(engine, moment);
    return inForce;
  }

  /** No change of the work starts any code. */
  private guard(scene: Scene, params: Values): Values {
    return withRunning(scene, params, this.engine.params);
  }

  private followEngine(): void {
    if (this.isDriving) return;
    const { engine, work: before } = this;
    const wasRefused = this.past.has(engine.params) || this.past.has(engine.look);
    const after = this.observe(before);
    this.work = after;
    const hasChanged = after.path !== before.path || compareSettings(before, after) !== 'nothing';
    if (hasChanged && wasRefused) this.history.amend(after);
    else if (hasChanged) this.record(before, this.currentGesture());
    this.emit('change', { before });
  }

  /** `work` with what the engine shows now. */
  private observe(work: Work): Work {
    const { scene, params, look, orbit, speed } = this.engine;
    for (const value of this.current) this.past.add(value);
    this.current = [params, look];
    for (const value of this.current) this.past.delete(value);
    const shared = withAppearance({ ...work, speed }, this.engine);
    if (!isBuiltIn(scene)) return shared;

    if (work.path) this.knownPaths.set(work.path.path, work.path);
    const seen = withComplete(shared, scene.name, { params, orbit });
    const path = params.path as Path | null;
    if (!sharesPath(scene) || path === (work.path?.path ?? null)) return seen;
    const own = path && (this.knownPaths.get(path) ?? newUserPath('Path from a script', path));
    return own?.id === work.path?.id ? { ...seen, path: own } : withPath(seen, own, scene.name);
  }
}

function setAppearance(engine: Engine, { look, background }: Appearance): Promise<void> | undefined {
  if (background !== engine.background) engine.background = background;
  return isSameLook(look, engine.look) ? undefined : engine.setLook(look);
}

function setMoment(engine: Engine, { time, playing }: ClockState): void {
  if (playing) engine.play();
  else engine.pause();
  engine.time = time;
}
