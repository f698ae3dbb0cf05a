// biome-ignore lint/suspicious/noTsIgnore: this stays in the declarations, for users who have no @types/three.
/** @ts-ignore */
import { type Camera, Group, type Scene as World } from 'three';
import type { Vector } from '../../curves/curve.ts';
import type { Clock } from '../../engine/clock.ts';
import type { BackendKind } from '../../gpu/backend.ts';
import { cameraAt, viewHeight } from '../../model/camera.ts';
import type { Details } from '../../model/details.ts';
import type { Look } from '../../model/look.ts';
import { checkValue, number, type Schema, type Values } from '../../model/params.ts';
import type { Scene } from '../../model/scene.ts';
import { isSameSize } from '../../render/frame.ts';
import type { GuestEvents, GuestPresenter } from '../../render/guest-presenter.ts';
import type { RecordRange, Records } from '../../render/readback.ts';
import type { Renderer } from '../../render/renderer.ts';
import { checkCamera, clipMatrix, fillView } from './camera.ts';
import { DepthPass } from './depth-pass.ts';
import { type AnyRenderer, blendsLight, measureCanvas, measureViewport, usesNodes } from './renderer.ts';
import { behindOutsideDepth, prepareChange } from './scene.ts';
import { createScreenQuad, type QuadPicture } from './screen-quad.ts';

const OPACITY = number({ default: 1, min: 0, max: 1 });
const LOST_FOR_GOOD = "three.js's renderer has lost its GPU. Make a new renderer, and a new cloud for that.";

export type CloudEvents = GuestEvents;

/** @internal */
export interface Parts {
  readonly three: AnyRenderer;
  readonly renderer: Renderer;
  readonly presenter: GuestPresenter;
  readonly clock: Clock;
  readonly scene: Scene;
  readonly depthTest: boolean;
}

/** One of Midge's scenes, as an object in one of three.js's. It is drawn whenever that is rendered. */
export class Cloud<S extends Schema = Schema> extends Group {
  readonly #parts: Parts;
  readonly #quad: ReturnType<typeof createScreenQuad>;
  readonly #depthPass?: DepthPass;
  /** From each wrapped scene that the renderer was given, back to the user's own scene. */
  readonly #scenes = new WeakMap<Scene, Scene>();
  /** The last call that waits for slow work, until it has been made. */
  #waiting?: Promise<unknown>;
  #loadingPointer?: Promise<unknown>;

  /** @internal */
  constructor(parts: Parts) {
    super();
    if (!parts) throw new TypeError('A cloud cannot be cloned. Make another with createCloud.');
    this.#parts = parts;
    this.#scenes.set(parts.renderer.scene, parts.scene);
    if (parts.depthTest) this.#depthPass = DepthPass.acquire(parts.three);
    this.#quad = createScreenQuad((world, camera) => this.#paint(world, camera));
    this.#quad.mesh.layers = this.layers;
    this.add(this.#quad.mesh);
    parts.renderer.on('change', () => this.#followPointer());
    parts.renderer.disposed.addEventListener('abort', () => this.#release());
    this.#watchForLoss();
    this.#followCanvas();
    this.#followPointer();
  }

  get backend(): BackendKind {
    return this.#parts.renderer.backend;
  }

  get scene(): Scene {
    return this.#scenes.get(this.#parts.renderer.scene) as Scene;
  }

  get params(): Values<S> {
    return this.#parts.renderer.params as Values<S>;
  }

  get look(): Look {
    return this.#parts.renderer.look;
  }

  get facts(): Readonly<Record<string, number>> {
    return this.#parts.renderer.facts;
  }

  get details(): Details {
    return this.#parts.renderer.details;
  }

  /** In the cloud's own coordinates: what Midge's camera would look at, and the side of a square view that holds it. */
  get framing(): { centre: Vector; size: number } {
    const { picture, orbit } = this.#parts.renderer;
    const camera = cameraAt(picture.rig(orbit, 1, 0), 1);
    return { centre: [...camera.target], size: viewHeight(camera) };
  }

  /** From 0 to 1. */
  get opacity(): number {
    return this.#quad.mesh.material.opacity;
  }

  set opacity(opacity: number) {
    this.#quad.mesh.material.opacity = checkValue('opacity', OPACITY, opacity);
  }

  get time(): number {
    return this.#parts.clock.time;
  }

  set time(seconds: number) {
    this.#parts.clock.time = seconds;
  }

  get speed(): number {
    return this.#parts.clock.speed;
  }

  set speed(speed: number) {
    this.#parts.clock.speed = speed;
    this.#parts.renderer.setSpeed(speed);
  }

  get playing(): boolean {
    return this.#parts.clock.playing;
  }

  play(): void {
    this.#parts.renderer.disposed.throwIfAborted();
    this.#parts.renderer.resume();
    this.#parts.clock.playing = true;
  }

  pause(): void {
    this.#parts.clock.playing = false;
  }

  /** Makes all the changes or none. They show in any frame that is rendered once it has resolved. */
  set(changes: Partial<Values<S>>): Promise<void> {
    const { renderer } = this.#parts;
    // The caller may alter its object while this waits.
    const copy = typeof changes === 'object' && changes ? { ...changes } : changes;
    return this.#change(
      () => prepareChange(this.scene, renderer.params, copy),
      () => renderer.set(copy as Values),
    );
  }

  setLook(changes: Partial<Look>): Promise<void> {
    return this.#change(
      () => undefined,
      () => this.#parts.renderer.setLook(changes),
    );
  }

  show<T extends Schema>(scene: Scene<T>, params: Partial<Values<T>> = {}): Promise<void> {
    const own = scene as Scene;
    const shown = this.#depthPass ? behindOutsideDepth(own) : own;
    return this.#change(
      () => prepareChange(own, undefined, params),
      () => {
        if (own?.params) this.#scenes.set(shown, own);
        return this.#parts.renderer.show(shown, params as Values);
      },
    );
  }

  /** What the GPU computes for the current time, in the cloud's own coordinates. `hits` are of the last frame. */
  async read(name: string, range?: RecordRange): Promise<Records> {
    if (this.#waiting) await this.#waiting;
    return this.#parts.presenter.read(name, range);
  }

  /** Returns the function that stops listening. */
  on<Name extends keyof CloudEvents>(name: Name, listener: (detail: CloudEvents[Name]) => void): () => void {
    return this.#parts.presenter.on(name, listener);
  }

  /** Takes it out of the scene, and frees all that Midge made. */
  override dispose(): void {
    this.#parts.renderer.dispose();
  }

  #release(): void {
    this.removeFromParent();
    this.remove(this.#quad.mesh);
    this.#quad.free();
    this.#depthPass?.release();
    this.#parts.clock.playing = false;
    // Older versions of three.js have no such method.
    super.dispose?.();
  }

  #paint(world: World, anyCamera: Camera): QuadPicture | undefined {
    const { three, presenter } = this.#parts;
    const depthPass = this.#depthPass;
    // With a scale of 0 there is nothing to see.
    if (this.matrixWorld.determinant() === 0) return undefined;
    // An error must not go through three.js, which would be left in the middle of its frame.
    try {
      const camera = checkCamera(anyCamera);
      const place = fillView(camera);
      const handle = presenter.present({
        camera: clipMatrix(camera, this.matrixWorld),
        size: measureViewport(three),
        blendsLight: blendsLight(three, world),
        drawDepth: depthPass && ((size, backend) => depthPass.draw(world, camera, size, backend)),
      });
      return handle && { handle, place };
    } catch (error) {
      return void presenter.report(error as Error);
    }
  }

  /** Calls are made in their order, each once its scene has done any slow work for it. */
  async #change(prepare: () => Promise<unknown> | undefined, make: () => Promise<void>): Promise<void> {
    const { presenter } = this.#parts;
    const preparing = this.#waiting ? this.#waiting.then(prepare) : prepare();
    // What was prepared is held until the change is in force.
    const turn = preparing?.then((prepared) => ({ made: make().then(() => prepared) }));
    if (turn) this.#wait(turn);
    try {
      await (turn ? (await turn).made : make());
    } catch (error) {
      // A refusal may have left the GPU with half of the change.
      await presenter.refresh().catch(() => {});
      throw error;
    }
    await presenter.refresh();
  }

  #wait(turn: Promise<unknown>): void {
    const finish = (): void => {
      if (this.#waiting === waiting) this.#waiting = undefined;
    };
    const waiting = turn.then(finish, finish);
    this.#waiting = waiting;
  }

  /** `WebGLRenderer` goes on when its context comes back. `WebGPURenderer` never does, on either back end. */
  #watchForLoss(): void {
    const { three, renderer, presenter } = this.#parts;
    if (usesNodes(three)) {
      renderer.on('outdated', () => presenter.isLost && presenter.report(new Error(LOST_FOR_GOOD)));
      return;
    }
    // three.js makes these again. Freed any later, the old ones would be refused by the new context.
    const forget = (): void => {
      this.#quad.free();
      this.#depthPass?.free();
    };
    const options = { signal: renderer.disposed };
    three.domElement.addEventListener('webglcontextlost', forget, options);
    three.domElement.addEventListener('webglcontextrestored', () => presenter.recover(), options);
  }

  /** A cloud that fills the canvas gets ready for its new size at once, and not after a render at that size. */
  #followCanvas(): void {
    const { three, renderer, presenter } = this.#parts;
    if (!three.domElement.ownerDocument) return;
    let size = renderer.size;
    const follow = (): void => {
      const fillsCanvas = isSameSize(renderer.size, size);
      size = measureCanvas(three);
      if (fillsCanvas) presenter.askForSize(size);
    };
    const resizes = new MutationObserver(follow);
    resizes.observe(three.domElement, { attributeFilter: ['width', 'height'] });
    renderer.disposed.addEventListener('abort', () => resizes.disconnect());
    follow();
  }

  #followPointer(): void {
    const { three, presenter } = this.#parts;
    // An OffscreenCanvas has no pointer over it.
    if (!presenter.picture.feelsPointer || !three.domElement.ownerDocument) return;
    this.#loadingPointer ??= import('../../engine/follow-pointer.ts')
      .then(({ followPointer }) => followPointer(presenter, () => three.domElement))
      .catch((error) => presenter.report(error));
  }
}
