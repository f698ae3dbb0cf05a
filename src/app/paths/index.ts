import type { Path } from '../../curves/path.ts';
import type { Engine } from '../../engine/engine.ts';
import type { Scene } from '../../model/scene.ts';
import { type Command, isTyping } from '../keys.ts';
import { attempt } from '../messages.ts';
import { userPath } from '../state.ts';
import { Editor } from './editor.ts';
import { Files, showing } from './files.ts';
import { History } from './history.ts';

/** All that the page does with a user's own path. */
export class PathTools {
  readonly history: History;
  readonly files: Files;
  readonly editor: Editor;

  constructor(
    private readonly engine: Engine,
    view: HTMLElement,
    private carried: Path | null,
  ) {
    this.history = new History(engine);
    this.files = new Files(engine, this.history);
    this.editor = new Editor(engine, view, this.history);
    addEventListener('keydown', (event) => {
      const key = event.key.toLowerCase();
      if (
        !(event.ctrlKey || event.metaKey) ||
        event.altKey ||
        isTyping(event) ||
        (key !== 'z' && key !== 'y')
      )
        return;
      event.preventDefault();
      void attempt(() => (key === 'y' || event.shiftKey ? this.history.redo() : this.history.undo()));
    });
  }

  /** The user's path. It goes along, also through scenes that take none. */
  get path(): Path | null {
    return 'path' in this.engine.params ? userPath(this.engine) : this.carried;
  }

  switchTo(scene: Scene): Promise<void> {
    this.carried = this.path;
    return this.engine.show(scene, this.carried ? showing(scene, this.carried) : {});
  }

  get commands(): Command[] {
    const { editor } = this;
    if (!this.engine.route) return [];
    const toggle = { keys: ['e'], help: 'Edit the points', run: () => editor.toggle() };
    if (!editor.isOn) return [toggle];
    return [
      toggle,
      { keys: ['a'], help: 'Add a point', run: () => editor.add() },
      { keys: ['Delete', 'Backspace'], help: 'Delete the point', run: () => editor.delete() },
    ];
  }
}
