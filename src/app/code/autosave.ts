import { presetToJson } from '../../io/preset.ts';
import type { CodeKeeper, CodePlace } from '../saved/code-keeper.ts';
import { downloadCode } from '../saved/downloads.ts';
import { guardStorage } from '../saved/guard-storage.ts';
import { drawThumbnail, NIGHT, viewThumbnail } from '../saved/thumbnails.ts';
import type { Page } from '../scene-interface.ts';
import { codeFitsInLink } from '../work/code.ts';
import { capturePreset } from '../work/presets.ts';
import type { Workspace } from '../work/workspace.ts';
import { exampleNamed } from './examples.ts';
import type { Runner } from './runner.ts';

const EDITED = ' (edited)';
/** Code is written at once. Its settings and its picture wait until they have been left alone for this long. */
const REST_MS = 1000;
const LINES_WORTH_KEEPING = 5;

/** Keeps the code on screen in My work, with its settings, if it has been edited or no link could hold it. */
export class Autosave {
  private readonly workspace: Workspace;
  private readonly keeper: CodeKeeper;
  private written?: string;
  private resting = 0;
  private picture?: { readonly entryId: string; readonly thumbnail: string };

  constructor(
    { workspace, keepers, sidebar }: Page,
    private readonly runner: Runner,
  ) {
    this.workspace = workspace;
    this.keeper = keepers.code;
    guardStorage(this.keeper, 'Your code', {
      keep: () => this.follow(),
      showMyWork: () => sidebar.open('My work'),
      download: () => {
        for (const { entry, source } of this.keeper.waiting) downloadCode(entry.name, source);
      },
    });
  }

  /** What files that hold this code are called. */
  nameOf(source: string): string {
    return this.keeper.places.get(source)?.name ?? exampleNamed(source) ?? 'Code';
  }

  noteEdit(before: string, after: string): void {
    const name = this.nameOf(before);
    if (discardsMost(before, after)) this.keeper.claim(after, 'Code');
    else this.keeper.claim(after, name.endsWith(EDITED) ? name : name + EDITED, before);
  }

  noteScript(source: string, replaces?: string): void {
    if (!exampleNamed(source)) this.keeper.claim(source, 'Code from a script', replaces);
  }

  /** To be called whenever the scene or the runner has changed. With `isTyping`, a later edit already has an entry. */
  follow(isTyping = false): void {
    const { scene, params } = this.workspace.engine;
    clearTimeout(this.resting);
    if (scene.name !== 'code') return;
    const source = String(params.source);
    if (!isTyping && !this.keeper.places.has(source) && !codeFitsInLink(params))
      this.keeper.claim(source, 'Code');
    const place = this.keeper.places.get(source);
    if (!place?.isOwn) return;
    if (source !== this.written) this.write(source, place);
    this.resting = window.setTimeout(() => this.writeWithPicture(source, place), REST_MS);
  }

  private async writeWithPicture(source: string, place: CodePlace): Promise<void> {
    const { markers, count } = this.runner.status;
    // A lost GPU has no picture to give.
    const thumbnail =
      markers === count && (await viewThumbnail(this.workspace.engine).catch(() => undefined));
    if (this.keeper.places.get(source) !== place) return;
    if (thumbnail) this.picture = { entryId: place.entryId, thumbnail };
    if (this.workspace.engine.params.source === source) this.write(source, place);
  }

  private write(source: string, place: CodePlace): void {
    const { entryId, name } = place;
    this.written = source;
    this.keeper.keep(source, {
      id: entryId,
      name,
      savedAt: Date.now(),
      thumbnail: this.picture?.entryId === entryId ? this.picture.thumbnail : textThumbnail(source),
      preset: presetToJson({ ...capturePreset(this.workspace.engine), playsFrom: undefined }),
      lineCount: source.trimEnd().split('\n').length,
      isCodeApproved: !this.keeper.trust.reasonToWait(source),
    });
  }
}

/** Whether an edit takes most of a program away, as pasting another over it does. */
function discardsMost(before: string, after: string): boolean {
  const [old, kept] = [before, after].map((text) => new Set(text.match(/\w.*/g)));
  const lost = [...old].filter((line) => !kept.has(line)).length;
  return lost >= LINES_WORTH_KEEPING && lost > old.size / 2;
}

/** For code that has drawn nothing. */
function textThumbnail(source: string): string {
  return drawThumbnail(NIGHT, (context) => {
    Object.assign(context, { font: '11px monospace', fillStyle: '#a3adc8' });
    for (const [i, line] of source.split('\n', 8).entries())
      context.fillText(line.slice(0, 40), 8, 16 + 14 * i);
  });
}
