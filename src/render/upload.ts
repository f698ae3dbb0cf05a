import type { Backend, Texture } from '../gpu/backend.ts';
import type { DataVersion } from '../model/data.ts';
import type { Pacer } from './pacer.ts';

/** 2 MiB. With larger slices under way, a browser whose GPU is busy blocks the page until the GPU takes them. */
const RECORDS_PER_SLICE = 2 ** 17;

/** Writes the rows that differ from those that the texture holds, with at most two slices under way. */
export async function upload(
  backend: Backend,
  pacer: Pacer,
  texture: Texture,
  rows: DataVersion,
  heldRows: DataVersion = [],
): Promise<void> {
  let lastSlice: Promise<void> | undefined;
  let unsentRecords = 0;
  for (const [index, row] of rows.entries()) {
    if (row === heldRows[index]) continue;
    if (unsentRecords >= RECORDS_PER_SLICE) {
      const slice = pacer.submit();
      await lastSlice;
      lastSlice = slice;
      unsentRecords = 0;
    }
    if (unsentRecords === 0) await pacer.belowLimit();
    backend.write(texture, index, row);
    unsentRecords += texture.width;
  }
}
