import type { Path } from '../../curves/path.ts';
import type { Engine } from '../../engine/engine.ts';
import { errorMessage } from '../../gpu/errors.ts';
import { isPreset, presetFromJson } from '../../io/preset.ts';
import { clamp, formatNumber, quote, type Values } from '../../model/params.ts';
import { homeOrbit, type Scene } from '../../model/scene.ts';
import { rideableScale } from '../../scenes/coaster/scale.ts';
import { coaster, swarm } from '../../scenes/index.ts';
import { scenes } from '../catalogue.ts';
import { element } from '../dom.ts';
import { isTyping } from '../keys.ts';
import { attempt, showError, showNote } from '../messages.ts';
import { restoreView } from '../state.ts';
import type { History } from './history.ts';

/** The changes that put a path in view, in a scene that takes one. */
export function showing(scene: Scene, path: Path): Values {
  if (scene === swarm) return { path, mode: 'stream' };
  return scene === coaster
    ? { path, view: 'overview', scale: clamp(rideableScale(path), coaster.params.scale) }
    : {};
}

/** Opens paths and presets that are picked, dropped on the page or pasted. */
export class Files {
  private readonly picker = element('input', { type: 'file', hidden: true });

  constructor(
    private readonly engine: Engine,
    private readonly history: History,
  ) {
    document.body.append(this.picker);
    this.picker.addEventListener('change', () => {
      this.openOne([...(this.picker.files ?? [])]);
      // So that the same file can be picked again after it was mended.
      this.picker.value = '';
    });
    addEventListener(
      'dragover',
      (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
    );
    addEventListener('drop', (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.openOne([...event.dataTransfer.files]);
    });
    addEventListener('paste', (event) => {
      if (isTyping(event) || !event.clipboardData) return;
      // A spreadsheet copies a picture of the cells too.
      const text = event.clipboardData.getData('text/plain');
      this.openOne(text ? [new Blob([text])] : [...event.clipboardData.files]);
    });
  }

  pick(): void {
    this.picker.click();
  }

  private openOne(files: Blob[]): void {
    if (files.length > 1) showError('Open one file at a time.');
    else if (files.length === 1) void attempt(() => this.open(files[0]));
  }

  /** `setView` runs at once, not when the GPU is done, or it would undo what the user does meanwhile. */
  private show(scene: Scene, params: Values, setView: () => void): Promise<void> {
    const { engine } = this;
    return this.history.step(() => {
      const before = engine.params;
      const inForce = engine.show(scene, params);
      const wasAccepted = engine.params !== before;
      if (wasAccepted) setView();
      return inForce;
    });
  }

  private async open(file: Blob): Promise<void> {
    const { engine } = this;
    const name = file instanceof File ? file.name : undefined;
    const title = name ? quote(name) : 'the pasted text';
    try {
      const { pathFromFileText, readText } = await import('../../io/paths/index.ts');
      const text = await readText(file);
      if (isPreset(text)) {
        const preset = presetFromJson(text, scenes);
        await this.show(preset.scene, preset.params, () => {
          restoreView(engine, preset);
          if (preset.pausedAt === undefined) engine.play();
        });
        return showNote(`Opened ${title}.`);
      }
      const path = pathFromFileText(text, name);
      const scene = 'path' in engine.scene.params ? engine.scene : coaster;
      await this.show(
        scene,
        { ...(scene === engine.scene && engine.params), ...showing(scene, path) },
        () => {
          engine.orbit = homeOrbit(scene, engine.params);
        },
      );
      showNote(
        `Opened ${title}: ${formatNumber(path.points.length)} points, ${path.closed ? 'closed' : 'open'}.`,
      );
    } catch (error) {
      throw new Error(`Could not open ${title}. ${errorMessage(error)}`);
    }
  }
}
