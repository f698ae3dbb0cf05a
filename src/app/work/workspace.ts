import type { Path } from '../../curves/path.ts';
import type { Engine } from '../../engine/engine.ts';
import type { Values } from '../../model/params.ts';
import { applyChanges, type Scene } from '../../model/scene.ts';
import { Emitter } from '../../render/emitter.ts';
import { describeContent } from '../../render/state.ts';
import { scenes } from '../catalogue.ts';
import { withPath } from './fitting.ts';
import { Turns } from './turns.ts';
import { type Direction, type Step, takeStep, UndoHistory } from './undo.ts';
import {
  carryOver,
  compareSettings,
  isSameRecord,
  type Moment,
  newId,
  paramsIn,
  type UserPath,
  type Work,
  withoutPath,
  withScene,
} from './work.ts';

/** Where a change is to lead. */
export interface Target {
  readonly work: Work;
  readonly scene?: Scene;
  readonly moment?: Moment;
  /** For a change of the path alone: the camera does not frame it anew. */
  readonly holdsCamera?: boolean;
  /** Whether it came from a file or from Back and Forward. */
  readonly cause?: 'opening' | 'traversal';
}

export interface WorkChange {
  readonly before: Work;
  readonly cause?: Target['cause'] | Direction;
}

type Plan = (work: Work) => Target | undefined | Promise<Target | undefined>;

/** A turn ends when the engine has taken a change on. The caller then waits for the GPU. */
interface Taken {
  readonly inForce?: Promise<void>;
}

/**
 * Keeps the work and the engine in step, both ways, and records each change for undo. So a change counts the
 * same whether it came from the panel, a key, a drag or a script.
 */
export class Workspace extends Emitter<{ change: WorkChange }> {
  readonly history = new UndoHistory();
  private readonly turns = new Turns();
  /** The engine's parameters, now and before. It goes back to earlier ones only when the GPU refuses a change. */
  private params: Values;
  private readonly pastParams = new WeakSet<Values>();
  private readonly knownPaths = new WeakMap<Path, UserPath>();
  private isDriving = false;
  /** That of the request whose turn it is, which may have ended since. */
  private requestGesture?: { readonly gesture?: object };

  constructor(
    readonly engine: Engine,
    public work: Work,
    private readonly currentGesture: () => object | undefined = () => undefined,
  ) {
    super();
    this.params = engine.params;
    this.work = this.observe(work);
    engine.on('change', () => this.followEngine());
  }

  get moment(): Moment {
    return { time: this.engine.time, playing: this.engine.playing };
  }

  /** Changes the current scene's parameters. Of quick calls with one `key`, only the last need be made. */
  set(changes: Values | ((params: Values) => Values), key?: string): Promise<void> {
    const { engine } = this;
    return this.request(key, async (gesture) => {
      const { scene, params } = engine;
      const wanted = typeof changes === 'function' ? changes(params) : changes;
      const next = applyChanges(scene, params, wanted);
      const held = await scene.prepare?.(next);
      this.requestGesture = { gesture };
      const inForce = engine.set(wanted);
      this.requestGesture = undefined;
      return { inForce, held };
    });
  }

  /** Makes any other change. `plan` is called in its turn, and a change that is refused alters nothing. */
  update(plan: Plan, key?: string): Promise<void> {
    return this.request(key, async (gesture) => {
      const base = this.work;
      const target = await plan(base);
      if (!target) return {};
      return this.goTo(base, target, (before, moment) => {
        const moments = target.moment && ([moment, target.moment] as const);
        this.history.record({
          sceneName: this.engine.scene.name,
          before,
          after: this.work,
          moments,
          gesture,
        });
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

  private async request(key: string | undefined, job: (gesture?: object) => Promise<Taken>): Promise<void> {
    const gesture = this.currentGesture();
    const { inForce } = await this.turns.run(() => job(gesture), key);
    await inForce;
  }

  /** `record` is called once the work has changed, and gives the cause to tell listeners. */
  private async goTo(
    base: Work,
    target: Target,
    record: (before: Work, moment: Moment) => WorkChange['cause'],
  ): Promise<Taken & { held: unknown }> {
    const { scene = this.engine.scene } = target;
    const isOurs = scenes[scene.name] === scene;
    const params = isOurs ? paramsIn(target.work, scene) : this.engine.params;
    const held = [await scene.prepare?.(params), describeContent(scene, params)];

    // The camera may have moved meanwhile.
    const { work: before, moment } = this;
    const work = { ...carryOver(base, target.work, before), path: target.work.path };
    this.isDriving = true;
    try {
      const inForce = isOurs ? this.drive(work, scene, target) : undefined;
      this.work = this.observe(work);
      this.emit('change', { before, cause: record(before, moment) });
      return { inForce, held };
    } finally {
      this.isDriving = false;
    }
  }

  private drive(work: Work, scene: Scene, { moment, holdsCamera }: Target): Promise<void> | undefined {
    const { engine } = this;
    const params = paramsIn(work, scene);
    if (holdsCamera) return engine.set({ path: params.path }, { holdsCamera });

    const isShown = scene === engine.scene && isSameRecord(params, engine.params);
    const inForce = isShown ? undefined : engine.show(scene, params);
    engine.orbit = work.scenes[scene.name].orbit;
    engine.speed = work.speed;
    if (moment) setMoment(engine, moment);
    return inForce;
  }

  private followEngine(): void {
    if (this.isDriving) return;
    const { engine, work: before } = this;
    const wasRefused = this.pastParams.has(engine.params);
    const after = this.observe(before);
    this.work = after;
    const hasChanged = after.path !== before.path || compareSettings(before, after) !== 'nothing';
    const gesture = this.requestGesture ? this.requestGesture.gesture : this.currentGesture();
    if (hasChanged && wasRefused) this.history.amend(after);
    else if (hasChanged) this.history.record({ sceneName: engine.scene.name, before, after, gesture });
    this.emit('change', { before });
  }

  /** `work` with what the engine shows now. */
  private observe(work: Work): Work {
    const { scene, params, orbit, speed } = this.engine;
    this.pastParams.add(this.params).delete(params);
    this.params = params;
    // A script can show a scene of its own, which the page does not keep.
    if (scenes[scene.name] !== scene) return { ...work, speed };

    if (work.path) this.knownPaths.set(work.path.path, work.path);
    const seen = withScene({ ...work, speed }, scene, { params: withoutPath(params), orbit });
    const path = params.path as Path | null | undefined;
    if (path === undefined || path === (work.path?.path ?? null)) return seen;
    const own =
      path && (this.knownPaths.get(path) ?? { id: newId(), name: 'Path from a script', path, upAxis: 'Y' });
    return own?.id === work.path?.id ? { ...seen, path: own } : withPath(seen, own, scene);
  }
}

export function setMoment(engine: Engine, { time, playing }: Moment): void {
  if (playing) engine.play();
  else engine.pause();
  engine.time = time;
}
