import type { BladeApi, FolderApi } from 'tweakpane';
import {
  DEFAULT_LEVEL_COUNT,
  DEFAULT_TEXTURE_SIZE,
  levelParam,
  levelsDownFrom,
  TEXTURE_SIZES,
} from '../io/export/lod-options.ts';
import type { ExportOptions } from '../io/export/options.ts';
import { choice, formatNumber } from '../model/params.ts';
import type { Lods } from '../model/readers.ts';
import { addControl, type Control } from './control.ts';

const COUNTS = [1, 2, 3, 4, 5];

/** Each is a menu of numbers. */
const ROWS = {
  triangles: { label: 'Triangles', hint: 'Of the finest level. The maps carry all the detail beyond that' },
  count: { label: 'Levels of detail', hint: 'Each has a quarter of the triangles of the one before' },
  textureSize: { label: 'Texture size', hint: 'The side of the colour and normal maps, in pixels' },
};

type RowName = keyof typeof ROWS;

/** The rows of a GLB with levels of detail. */
export class LodSettings {
  private readonly chosen = { triangles: 0, count: DEFAULT_LEVEL_COUNT, textureSize: DEFAULT_TEXTURE_SIZE };
  /** The rows go after those that the folder has by now. */
  private readonly lastRow: BladeApi;
  private shown?: { offers: string; controls: Control[] };

  constructor(private readonly folder: FolderApi) {
    this.lastRow = folder.children[folder.children.length - 1];
  }

  toOptions({ triangles }: Lods): ExportOptions {
    const { chosen } = this;
    const levels = levelsDownFrom(triangles.indexOf(chosen.triangles), chosen.count);
    return { levels, textureSize: chosen.textureSize };
  }

  /** Without `lods` there are no rows. */
  refresh(lods?: Lods): void {
    const offers = lods?.triangles.join();
    if (offers === this.shown?.offers) return;
    for (const control of this.shown?.controls ?? []) control.dispose();
    this.shown = undefined;
    if (!lods || !offers) return;

    const { triangles } = lods;
    if (!triangles.includes(this.chosen.triangles))
      this.chosen.triangles = triangles[levelParam(lods).default];
    const first = this.folder.children.indexOf(this.lastRow) + 1;
    const controls = [
      this.addMenu('triangles', triangles, first),
      this.addMenu('count', COUNTS, first + 1),
      this.addMenu('textureSize', TEXTURE_SIZES, first + 2),
    ];
    this.shown = { offers, controls };
  }

  private addMenu(name: RowName, values: readonly number[], index: number): Control {
    const texts = values.map(formatNumber);
    return addControl(this.folder, `export-${name}`, choice(texts, { ...ROWS[name], default: texts[0] }), {
      index,
      get: () => formatNumber(this.chosen[name]),
      set: (text) => {
        this.chosen[name] = values[texts.indexOf(String(text))];
      },
    });
  }
}
