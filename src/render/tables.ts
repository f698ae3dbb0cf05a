import type { Backend, Inputs, PipelineSpec, Span, Texture } from '../gpu/backend.ts';
import { sceneInputs } from '../gpu/inputs.ts';
import type { Shader } from '../gpu/shader.ts';
import { Data, type DataVersion, listSize } from '../model/data.ts';
import { formatNumber } from '../model/params.ts';
import { checkCells, isAnimated, type Table, type Tables } from '../model/table.ts';
import type { LastFill, RunKernel } from './animated-tables.ts';
import type { DataVersions } from './data-versions.ts';
import type { Frame } from './frame.ts';
import type { Pacer } from './pacer.ts';
import { paced, type Steps } from './steps.ts';
import { type KeyedTable, keyTables } from './table-keys.ts';
import { upload } from './upload.ts';

/** A texture, and what it is known to hold. */
interface TableSlot {
  readonly texture: Texture;
  /** The stamp of its table. Undefined while it holds nothing that can be used. */
  stamp?: number;
  /** The rows that were uploaded to it last. */
  rows?: DataVersion;
  /** For an animated table: what it was filled for last. */
  lastFill?: LastFill;
}

export interface PlacedTable extends KeyedTable {
  readonly slot: TableSlot;
}

/** A change of tables whose memory has been asked for, but not yet checked. */
export interface TableChange {
  readonly hasAllocated: boolean;
  /** Fills the tables. Resolves to whether there was any to fill. */
  build(): Promise<boolean>;
  /** Puts the change in force, and frees what is no longer needed. */
  commit(): void;
  cancel(): void;
}

/** Holds tables on the GPU. A table is filled again only when something that it depends on has changed. */
export class TableStore {
  /** The slots, by their tables' keys. */
  private slots = new Map<string, TableSlot>();
  private placed = new Map<Table | Data, PlacedTable>();
  private animation?: typeof import('./animated-tables.ts');

  static pipelines(tables: readonly (Table | Data)[]): PipelineSpec[] {
    return tables.flatMap((table): PipelineSpec[] => (isKernel(table) ? [[table.shader, 'rgba32uint']] : []));
  }

  constructor(
    private readonly backend: Backend,
    private readonly pacer: Pacer,
  ) {}

  /** The textures of some tables that are in force. */
  textures(tables?: Tables): Record<string, Texture> {
    return texturesByName(this.placed, tables);
  }

  /** Brings the animated tables in force up to date for a frame. */
  *animate(frame: Frame): Steps {
    const { animation, backend, placed } = this;
    if (!animation) return;
    const run: RunKernel = (table, target, inputs, rows) =>
      this.runKernel(table, target, placed, inputs, rows);
    yield* animation.animateTables(placed, frame, backend, run);
  }

  /** `tables` must list each table after its inputs. */
  change(tables: readonly (Table | Data)[], versions: DataVersions): TableChange {
    for (const table of tables) this.checkSize(table);
    const keyed = keyTables(tables, versions, this.placed.values());
    const wanted = new Set(keyed.map(({ key }) => key));
    // Outdated textures are used again, so dragging a slider allocates nothing.
    const spare = [...this.slots].filter(([key]) => !wanted.has(key)).map(([, slot]) => slot);
    const created: TableSlot[] = [];
    const obtain = ({ width, height }: { width: number; height: number }): TableSlot => {
      const match = spare.findIndex(({ texture }) => texture.width === width && texture.height === height);
      if (match >= 0) return spare.splice(match, 1)[0];
      const slot = { texture: this.backend.createTexture(width, height, 'rgba32uint') };
      created.push(slot);
      return slot;
    };

    const slots = new Map<string, TableSlot>();
    const placed = new Map<Table | Data, PlacedTable>();
    for (const { table, key, stamp } of keyed) {
      const slot = slots.get(key) ?? this.slots.get(key) ?? obtain(tableSize(table));
      if (isAnimated(table)) Object.assign(slot, { stamp: undefined, rows: undefined });
      slots.set(key, slot);
      placed.set(table, { table, key, stamp, slot });
    }
    return {
      hasAllocated: created.length > 0,
      build: () => this.build(placed, versions),
      commit: () => {
        Object.assign(this, { slots, placed });
        for (const { texture } of spare) texture.dispose();
      },
      cancel() {
        for (const { texture } of created) texture.dispose();
      },
    };
  }

  private checkSize(table: Table | Data): void {
    const { width, height } = tableSize(table);
    const limit = this.backend.maxTextureSize;
    if (Math.max(width, height) <= limit) return;
    throw new RangeError(
      `This needs a texture of ${formatNumber(width)}×${formatNumber(height)}, and this GPU's limit is ${formatNumber(limit)} a side.`,
    );
  }

  /** A slot gets its stamp only once the GPU has accepted all the work, so a failure leaves none half filled. */
  private async build(
    placed: ReadonlyMap<Table | Data, PlacedTable>,
    versions: DataVersions,
  ): Promise<boolean> {
    if ([...placed.keys()].some(isAnimated)) this.animation ??= await import('./animated-tables.ts');
    const outdated = [...placed.values()].filter(
      ({ table, slot, stamp }) => slot.stamp !== stamp && !isAnimated(table),
    );
    const filled = new Map<TableSlot, Pick<TableSlot, 'stamp' | 'rows'>>();
    for (const { table, slot, stamp } of outdated) {
      if (filled.has(slot)) continue;
      const { texture, rows: earlierRows } = slot;
      Object.assign(slot, { stamp: undefined, rows: undefined, lastFill: undefined });
      let rows: DataVersion | undefined;
      if (isKernel(table)) {
        await paced(this.runKernel(table, texture, placed));
      } else {
        rows = table instanceof Data ? (versions.get(table) as DataVersion) : await splitIntoRows(table);
        await upload(this.backend, this.pacer, texture, rows, earlierRows);
      }
      filled.set(slot, { stamp, rows });
    }
    if (filled.size === 0) return false;
    void this.pacer.submit();
    await this.backend.check();
    for (const [slot, contents] of filled) Object.assign(slot, contents);
    return true;
  }

  private runKernel(
    table: Kernel,
    target: Texture,
    placed: ReadonlyMap<Table | Data, PlacedTable>,
    frameInputs?: Inputs,
    rows: Span = { first: 0, count: table.height },
  ): Steps {
    const { shader, width } = table;
    const inputs = { ...sceneInputs(table.uniforms, texturesByName(placed, table.tables)), ...frameInputs };
    return this.pacer.steps({
      key: shader.id,
      items: rows.count,
      workPerItem: width,
      record: ({ first, count }) =>
        this.backend.kernel(shader, target, inputs, { first: rows.first + first, count }),
    });
  }
}

export type Kernel = Table & { readonly shader: Shader };

function isKernel(table: Table | Data): table is Kernel {
  return !(table instanceof Data) && Boolean(table.shader);
}

function tableSize(table: Table | Data): { width: number; height: number } {
  return table instanceof Data ? listSize(table.length) : table;
}

function texturesByName(
  placed: ReadonlyMap<Table | Data, PlacedTable>,
  tables: Tables = {},
): Record<string, Texture> {
  return Object.fromEntries(
    Object.entries(tables).map(([name, table]) => [name, (placed.get(table) as PlacedTable).slot.texture]),
  );
}

async function splitIntoRows(table: Table): Promise<DataVersion> {
  const { width, height, records } = table;
  const floats = typeof records === 'function' ? await records() : records;
  const words = checkCells('A table', table, floats) as Uint32Array<ArrayBuffer>;
  return Array.from({ length: height }, (_, row) => words.subarray(4 * width * row, 4 * width * (row + 1)));
}
