// Tables that follow the frame. This is loaded on first use.
import type { Backend, Inputs, Span, Texture } from '../gpu/backend.ts';
import { sceneInputs } from '../gpu/inputs.ts';
import { checkUniforms } from '../model/check-inputs.ts';
import { checkRecords, type Data } from '../model/data.ts';
import { formatNumber } from '../model/params.ts';
import { isAnimated, type Table, tablesRead, usesFrame } from '../model/table.ts';
import { type Frame, frameSight } from './frame.ts';
import { PlacedLayer } from './placed-layer.ts';
import type { Steps } from './steps.ts';
import type { Kernel, PlacedTable } from './tables.ts';

/** What a texture was last filled for, so that the same work is not done again. */
export interface LastFill {
  /** The table's key. The other fields are valid only while the key stays the same. */
  readonly key: string;
  /** Changes whenever the texture's contents do. */
  version?: number;
  /** Its kernel's animated uniforms, and the versions of the tables that it reads. */
  inputs?: string;
  rowKeys?: Float64Array;
  rows?: Uint32Array[];
}

export type RunKernel = (table: Kernel, target: Texture, inputs: Inputs, rows?: Span) => Steps;

let lastVersion = 0;

/** `placed` must list each table after its inputs. */
export function* animateTables(
  placed: ReadonlyMap<Table | Data, PlacedTable>,
  frame: Frame,
  backend: Backend,
  run: RunKernel,
): Steps {
  const { time, speed } = frame;
  const sight = frameSight(frame);
  const { frameInput } = new PlacedLayer({}, frame, {});
  const tableVersion = (table: Table | Data): LastFill['version'] =>
    placed.get(table)?.slot.lastFill?.version;

  for (const { table: anyTable, key, slot } of placed.values()) {
    if (!isAnimated(anyTable)) continue;
    const table = anyTable as Kernel;
    if (!table.shader && (table.animate || table.rowKeysAt))
      throw new TypeError('A table with animate or rowKeysAt needs a shader.');
    const lastFill = slot.lastFill?.key === key ? slot.lastFill : { key };
    // Forgotten until the table is whole again, since the work may be abandoned halfway.
    slot.lastFill = undefined;

    if (table.recordsAt) {
      const words = checkLength(table, checkRecords('recordsAt', table.recordsAt(time, sight)));
      if (writeChangedRows(backend, slot.texture, words, lastFill)) lastFill.version = ++lastVersion;
    } else {
      const uniforms = table.animate?.(time, speed, sight);
      if (uniforms) checkUniforms(table.shader, { ...table.uniforms, ...uniforms });
      const asText = JSON.stringify([uniforms, tablesRead(table.shader, table.tables).map(tableVersion)]);
      const isOutdated = asText !== lastFill.inputs || usesFrame(table.shader);
      lastFill.inputs = asText;

      const whole = isOutdated ? [{ first: 0, count: table.height }] : [];
      const spans = table.rowKeysAt ? takeChangedRows(table, table.rowKeysAt(time, sight), lastFill) : whole;
      const inputs = { ...sceneInputs(uniforms), frame: frameInput };
      for (const rows of spans) yield* run(table, slot.texture, inputs, rows);
      if (spans.length > 0) lastFill.version = ++lastVersion;
    }
    slot.lastFill = lastFill;
  }
}

function checkLength({ width, height }: Table, words: Uint32Array): Uint32Array {
  if (words.length <= 4 * width * height) return words;
  throw new RangeError(
    `recordsAt gave ${formatNumber(words.length / 4)} records, and its table holds ${formatNumber(width * height)}.`,
  );
}

/** Returns whether any row had changed. */
function writeChangedRows(
  backend: Backend,
  texture: Texture,
  words: Uint32Array,
  lastFill: LastFill,
): boolean {
  const rowWords = 4 * texture.width;
  lastFill.rows ??= [];
  let hasWritten = false;
  for (let index = 0; index * rowWords < words.length; index++) {
    const row = new Uint32Array(rowWords);
    row.set(words.subarray(index * rowWords, (index + 1) * rowWords));
    if (lastFill.rows[index]?.every((word, i) => word === row[i])) continue;
    backend.write(texture, index, row);
    lastFill.rows[index] = row;
    hasWritten = true;
  }
  return hasWritten;
}

/** The runs of rows whose keys have changed. They count as filled from now on. */
function takeChangedRows({ height }: Table, keys: ArrayLike<number>, lastFill: LastFill): Span[] {
  if (!(keys?.length <= height)) {
    throw new RangeError(
      `rowKeysAt must give a list of at most ${formatNumber(height)} numbers, one for each row.`,
    );
  }
  lastFill.rowKeys ??= new Float64Array(height);
  const spans: { first: number; count: number }[] = [];
  for (let row = 0; row < keys.length; row++) {
    if (keys[row] === 0 || keys[row] === lastFill.rowKeys[row]) continue;
    lastFill.rowKeys[row] = keys[row];
    const last = spans.at(-1);
    if (last && last.first + last.count === row) last.count++;
    else spans.push({ first: row, count: 1 });
  }
  return spans;
}
