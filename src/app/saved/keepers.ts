import type { CodeKeeper } from './code-keeper.ts';
import type { PathKeeper } from './path-keeper.ts';
import type { ShapesKeeper } from './shapes-keeper.ts';
import type { TracksKeeper } from './tracks-keeper.ts';

/** Each writes one kind of the user's data to My work. */
export interface Keepers {
  readonly paths: PathKeeper;
  readonly tracks: TracksKeeper;
  readonly shapes: ShapesKeeper;
  readonly code: CodeKeeper;
}
