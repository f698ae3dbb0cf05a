import type { Pose } from './camera.ts';
import { DEFAULT_ORBIT, type ORBIT, type Orbit } from './orbit.ts';
import type { Values } from './params.ts';

/** How a scene's parameters and the user's camera follow each other. */
export interface CameraRules<P = Values> {
  /** Where the camera starts. */
  home(params: P): Partial<Orbit>;
  /** Whether a `set` of these changes sends the camera home. */
  returnsOnSet(changes: Partial<P>): boolean;
  /** Whether a `show` of the same scene sends the camera home. */
  returnsOnShow(before: P, after: P): boolean;
  /** The changes that follow when the user moves the camera, if any. */
  onMove(params: P, orbit: Orbit): Partial<P> | undefined;
  /** The ranges of an orbit's numbers, in place of `ORBIT`. */
  readonly limits?: typeof ORBIT;
  /** Where a gesture takes the camera, in place of the usual turning, panning and zooming. Undefined leaves it to those. */
  steer?(params: P, orbit: Orbit, gesture: Gesture): Orbit | undefined;
  /** Where a `set` takes the camera from where it is. Undefined leaves it to `returnsOnSet`. */
  onSet?(before: P, after: P, now: { orbit: Orbit; pose: Pose; time: number }): Orbit | undefined;
  /** Keys that move the camera for as long as they are held. Each must be the same object from call to call. */
  heldKeys?(params: P): readonly HeldKey[];
}

/** A key that moves the camera. Holding it for one second has the effect of a gesture of this size. */
export interface HeldKey extends Pick<Gesture, 'kind'>, Partial<Pick<Gesture, 'dx' | 'dy' | 'zoom'>> {
  /** As in `KeyboardEvent.code`, so they keep their places on any keyboard. */
  readonly codes: readonly string[];
  readonly help: string;
}

/** One step of a drag, a pinch, the wheel or a key. Lengths are in CSS pixels, to the right and down. */
export interface Gesture {
  /** What it would usually do. A plain drag turns, and one with Shift, another button or more fingers moves. */
  readonly kind: 'turn' | 'move';
  readonly dx: number;
  readonly dy: number;
  /** The factor to zoom by. */
  readonly zoom: number;
  /** Where each pointer is now, from the picture's top left. A key has none. */
  readonly pointers: readonly (readonly number[])[];
  /** Such as `mouse` or `touch`. The wheel and keys have none. */
  readonly pointerType?: string;
  /** The picture's size. */
  readonly width: number;
  readonly height: number;
  /** The clock's time. */
  readonly time: number;
}

export type Views = Readonly<Record<string, Partial<Orbit>>>;

/**
 * The usual rules: the parameter `view` picks one of some named places. The view `free`, which is also that of
 * a scene without the parameter, is wherever the user has taken the camera.
 */
export function namedViews(views: Views = {}): CameraRules {
  const isNamed = (view: unknown): boolean => view !== 'free' && String(view) in views;
  return {
    home: ({ view = 'free' }) => views[String(view)] ?? {},
    returnsOnSet: ({ view }) => isNamed(view),
    returnsOnShow: (before, after) => before.view !== after.view,
    onMove({ view }, { yaw, pitch }) {
      const home = { ...DEFAULT_ORBIT, ...views[String(view)] };
      const hasTurnedAway = isNamed(view) && (yaw !== home.yaw || pitch !== home.pitch);
      return hasTurnedAway && views.free ? { view: 'free' } : undefined;
    },
  };
}
