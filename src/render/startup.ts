import type { ParseColour } from '../model/palette.ts';
import type { BackendChoice, OpenBackend } from './connection.ts';
import type { ContextUser } from './context-user.ts';
import type { Renderer } from './renderer.ts';
import type { State } from './state.ts';

/** What a renderer is made from, once its options are checked. */
export interface Startup {
  readonly state: State;
  readonly open: OpenBackend;
  /** Gives it a place in the pool of WebGL2 contexts, when it first needs one. A borrowed context has none. */
  joinPool?(findRenderer: () => Renderer | undefined): Promise<ContextUser>;
  readonly backend: BackendChoice;
  readonly parseColour: ParseColour;
  /** Says which instant `read` and `export` are of. */
  readonly clock: { time: number; readonly speed: number };
  readonly signal?: AbortSignal;
  /** Whether a size past the device's limit is drawn in fewer pixels, and not refused. */
  readonly shrinksToFit: boolean;
}
