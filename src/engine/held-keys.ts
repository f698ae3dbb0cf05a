import type { HeldKey } from '../model/views.ts';
import type { Renderer } from '../render/renderer.ts';
import type { CameraControls } from './camera-controls.ts';

/** A key comes up to speed, and to rest, with this lag. */
const LAG_SECONDS = 0.12;
/** With Shift, all but turning is this much faster. */
const SHIFT_BOOST = 3;
/** After a stall the camera makes up no more than this. */
const LONGEST_STEP_SECONDS = 0.25;
/** The share of a key's speed at which it has stopped. */
const AT_REST = 0.01;

/** Moves the camera for as long as the keys that a scene names are held, whether or not its clock runs. */
export class HeldKeys {
  private readonly down = new Set<string>();
  /** The share of its full speed that each key has now. */
  private readonly throttles = new Map<HeldKey, number>();
  private isShiftDown = false;
  private steppedAt = 0;
  private request = 0;

  constructor(
    private readonly renderer: Renderer,
    private readonly controls: CameraControls,
    box: HTMLElement,
  ) {
    const window = box.ownerDocument.defaultView as Window;
    const options = { capture: true, signal: renderer.disposed };
    box.addEventListener('keydown', (event) => this.press(event), options);
    box.addEventListener('pointerup', () => this.keys.length > 0 && takeFocus(box), options);
    window.addEventListener('keydown', (event) => this.follow(event), options);
    window.addEventListener('keyup', (event) => this.follow(event), options);
    window.addEventListener('blur', ({ target }) => target === window && this.down.clear(), options);
  }

  get keys(): readonly HeldKey[] {
    const { scene, params } = this.renderer;
    return scene.cameraRules?.heldKeys?.(params) ?? [];
  }

  /** Takes a `keydown` if it is of one of the keys. */
  press(event: KeyboardEvent): void {
    const { code, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || !this.keys.some(({ codes }) => codes.includes(code))) return;
    event.preventDefault();
    if (this.down.has(code)) return;
    this.advance();
    this.down.add(code);
    this.keepGoing();
  }

  /** Does what holding a key for so long would. */
  apply({ kind, dx = 0, dy = 0, zoom = 1 }: HeldKey, seconds: number): void {
    if (dx !== 0 || dy !== 0) this.controls.drag(kind, dx * seconds, dy * seconds);
    if (zoom !== 1) this.controls.zoom(zoom ** seconds);
  }

  private follow({ type, code, shiftKey, metaKey }: KeyboardEvent): void {
    this.isShiftDown = shiftKey;
    if (type === 'keyup' && this.down.has(code)) {
      // Without this step, a press that falls between two frames would do nothing.
      this.advance();
      this.down.delete(code);
    }
    // A Mac sends no keyup for a key that is let go while Cmd is down.
    if (metaKey) this.down.clear();
  }

  private keepGoing(): void {
    cancelAnimationFrame(this.request);
    this.request = requestAnimationFrame(() => {
      this.advance();
      if (this.throttles.size > 0) this.keepGoing();
    });
  }

  private advance(): void {
    const now = performance.now();
    const seconds = Math.min((now - this.steppedAt) / 1000, LONGEST_STEP_SECONDS);
    this.steppedAt = now;
    const keys = this.renderer.disposed.aborted ? [] : this.keys;
    const before = new Map(this.throttles);
    this.throttles.clear();
    for (const key of keys) {
      const isDown = key.codes.some((code) => this.down.has(code));
      const fullSpeed = this.isShiftDown && key.kind !== 'turn' ? SHIFT_BOOST : 1;
      const goal = isDown ? fullSpeed : 0;
      const throttle = goal + ((before.get(key) ?? 0) - goal) * Math.exp(-seconds / LAG_SECONDS);
      if (!isDown && throttle < AT_REST) continue;
      this.throttles.set(key, throttle);
      this.apply(key, throttle * seconds);
    }
  }
}

/** A click gives the view the keyboard's focus, but without the outline that Tab shows. */
function takeFocus(box: HTMLElement): void {
  box.style.outlineStyle = 'none';
  box.addEventListener('blur', () => box.style.removeProperty('outline-style'), { once: true });
  box.focus({ preventScroll: true });
}
