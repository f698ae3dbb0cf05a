import { viewHeight } from '../model/camera.ts';
import { type Orbit, panned, spun, turned, zoomed } from '../model/orbit.ts';
import type { Values } from '../model/params.ts';
import type { Drag } from '../model/scene.ts';
import type { Renderer } from '../render/renderer.ts';

const DEGREES_PER_PIXEL = 0.3;

/** What one press of a key or a button does: a drag of so many pixels, or a zoom by this factor. */
export const CAMERA_STEP = { pixels: 25, zoom: 1.2 };

/** Moves the camera as the user asks, whether by pointer, key or button. */
export class CameraControls {
  constructor(private readonly renderer: Renderer) {}

  /** In CSS pixels, to the right and down. The scene may take the drag for itself. */
  drag(kind: Drag['kind'], dx: number, dy: number, withAlt = false, pointers?: MouseEvent[]): void {
    if (this.steer(kind, dx, dy, 1, pointers)) return;
    const { renderer } = this;
    const { orbit, camera, scene, params, size } = renderer;
    const perPixel =
      kind === 'turn' ? DEGREES_PER_PIXEL : (viewHeight(camera) * size.pixelRatio) / size.height;
    const [right, up] = [dx * perPixel, -dy * perPixel];
    // What the user sees, which a turning camera has carried round.
    const seen = spun(orbit, renderer.look.spin, renderer.time);
    const changes = scene.drag?.(params, { kind, right, up, orbit: seen, withAlt });
    if (changes) renderer.set(changes as Values).catch((error) => renderer.report(error));
    else if (kind === 'turn') this.moveTo(turned(orbit, -right, -up));
    else this.moveTo({ ...panned(seen, -right, -up), yaw: orbit.yaw });
  }

  zoom(factor: number, pointers?: MouseEvent[]): void {
    if (!this.steer('move', 0, 0, factor, pointers)) this.moveTo(zoomed(this.renderer.orbit, factor));
  }

  /** Returns where the camera went, if the scene moves it by rules of its own. */
  private steer(
    kind: Drag['kind'],
    dx: number,
    dy: number,
    zoom: number,
    events: MouseEvent[] = [],
  ): Orbit | undefined {
    const { scene, params, orbit, look, time, canvas } = this.renderer;
    const { x, y, width, height } = (canvas as HTMLCanvasElement).getBoundingClientRect();
    const steered = scene.cameraRules?.steer?.(params, spun(orbit, look.spin, time), {
      kind,
      dx,
      dy,
      zoom,
      pointers: events.map((event) => [event.clientX - x, event.clientY - y]),
      pointerType: (events[0] as PointerEvent | undefined)?.pointerType,
      width,
      height,
      time,
    });
    if (steered) this.moveTo(spun(steered, -look.spin, time));
    return steered;
  }

  /** A move that the rig ignores, as a flyby's does, is dropped. It would show later, as a surprise. */
  private moveTo(orbit: Orbit): void {
    const { picture, size, time } = this.renderer;
    const pose = (from: Orbit): string => JSON.stringify(picture.rig(from, size.width / size.height, time));
    if (pose(orbit) !== pose(this.renderer.orbit)) this.renderer.orbit = orbit;
  }
}
