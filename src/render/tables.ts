import type { Backend, Inputs, Texture } from '../gpu/backend.ts';
import { formatNumber } from '../model/params.ts';
import type { Table } from '../model/picture.ts';
import type { Pacer } from './pacer.ts';

type Named = Readonly<Record<string, Table>>;

/** A change of tables whose memory has been asked for, but not yet checked. */
export interface TablePlan {
  /** Runs the kernels and frees what is no longer needed. Resolves to whether any ran. */
  build(): Promise<boolean>;
  cancel(): void;
}

/** Holds the output of kernels. A table is built again only when something that it depends on changes. */
export class Tables {
  /** The current picture's tables, by name. */
  inputs: Inputs = {};
  private held = new Map<string, Texture>();

  constructor(
    private readonly backend: Backend,
    private readonly pacer: Pacer,
  ) {}

  async compile(tables: Named): Promise<void> {
    const limit = this.backend.maxTextureSize;
    for (const { shader, width, height } of inOrder(tables).values()) {
      if (Math.max(width, height) > limit) {
        throw new RangeError(
          `This needs a texture of ${formatNumber(width)}×${formatNumber(height)}, and this GPU's limit is ${formatNumber(limit)} a side.`,
        );
      }
      if (shader) await this.backend.compile(shader, 'rgba32uint');
    }
  }

  plan(tables: Named): TablePlan {
    const wanted = inOrder(tables);
    // Outdated textures are used again, so dragging a slider allocates nothing.
    const spare = [...this.held].filter(([key]) => !wanted.has(key)).map(([, texture]) => texture);
    const created: Texture[] = [];
    const obtain = ({ width, height }: Table): Texture => {
      const match = spare.findIndex((texture) => texture.width === width && texture.height === height);
      if (match >= 0) return spare.splice(match, 1)[0];
      created.push(this.backend.createTexture(width, height, 'rgba32uint'));
      return created[created.length - 1];
    };
    const textures = new Map([...wanted].map(([key, table]) => [key, this.held.get(key) ?? obtain(table)]));
    const texturesOf = (named: Named = {}): Record<string, Texture> =>
      Object.fromEntries(
        Object.entries(named).map(([name, table]) => [name, textures.get(keyOf(table)) as Texture]),
      );

    return {
      cancel() {
        for (const texture of created) texture.dispose();
      },
      build: async () => {
        const missing = [...wanted].filter(([key]) => !this.held.has(key));
        for (const texture of spare) texture.dispose();
        this.held = textures;
        this.inputs = texturesOf(tables);
        for (const [key, { shader, records, width, height, uniforms, tables }] of missing) {
          if (records) this.backend.write(textures.get(key) as Texture, records);
          if (!shader) continue;
          const [target, inputs] = [textures.get(key) as Texture, { ...uniforms, ...texturesOf(tables) }];
          await this.pacer.run({
            key: shader.label,
            items: height,
            workPerItem: width,
            record: (rows) => this.backend.kernel(shader, target, inputs, rows),
          });
        }
        return missing.some(([, { shader, records }]) => shader || records);
      },
    };
  }
}

/** Every table that these depend on, by key, each after its inputs. */
function inOrder(tables: Named = {}, found = new Map<string, Table>()): Map<string, Table> {
  for (const table of Object.values(tables)) inOrder(table.tables, found).set(keyOf(table), table);
  return found;
}

const recordIds = new WeakMap<object, number>();
let lastId = 0;

function keyOf(table: Table): string {
  return JSON.stringify(table, (name, value) => {
    if (name !== 'records') return name === 'shader' ? value.label : value;
    if (!recordIds.has(value)) recordIds.set(value, ++lastId);
    return recordIds.get(value);
  });
}
