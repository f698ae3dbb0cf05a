import { makeZip } from 'client-zip';
import { BlobFile } from '../blob-file.ts';

const PART_BYTES = 2 ** 24;

/** The record that ends a ZIP counts its entries in 16 bits. */
const MOST_PLAIN_ENTRIES = 0xffff;
const END_BYTES = 22;
const ZIP64_END = { signature: 0x06064b50, bytes: 56 };
const ZIP64_LOCATOR = { signature: 0x07064b50, bytes: 20 };
const ZIP64_VERSION = 45;

export interface ZipEntry {
  readonly name: string;
  readonly input: Uint8Array;
}

/** Stores `count` entries as they come, so only the last few megabytes and their names are in memory. */
export async function writeZip(entries: AsyncIterable<ZipEntry>, count: number): Promise<Blob> {
  const file = new BlobFile();
  await makeZip(entries).pipeTo(file.appender(PART_BYTES));
  if (count > MOST_PLAIN_ENTRIES) await addZip64End(file, count);
  return file.toBlob('application/zip');
}

/** client-zip writes the Zip64 records that hold a long count only once the file passes 4 GiB. */
async function addZip64End(file: BlobFile, count: number): Promise<void> {
  const endAt = file.size - END_BYTES;
  const tail = await file
    .toBlob('')
    .slice(endAt - ZIP64_LOCATOR.bytes)
    .arrayBuffer();
  if (new DataView(tail).getUint32(0, true) === ZIP64_LOCATOR.signature) return;
  const end = new DataView(tail, ZIP64_LOCATOR.bytes);
  const directory = { bytes: end.getUint32(12, true), at: end.getUint32(16, true) };

  const records = new Uint8Array(ZIP64_END.bytes + ZIP64_LOCATOR.bytes + END_BYTES);
  const zip64End = new DataView(records.buffer);
  zip64End.setUint32(0, ZIP64_END.signature, true);
  zip64End.setBigUint64(4, BigInt(ZIP64_END.bytes - 12), true);
  for (const offset of [12, 14]) zip64End.setUint16(offset, ZIP64_VERSION, true);
  for (const [i, value] of [count, count, directory.bytes, directory.at].entries())
    zip64End.setBigUint64(24 + 8 * i, BigInt(value), true);

  const locator = new DataView(records.buffer, ZIP64_END.bytes);
  locator.setUint32(0, ZIP64_LOCATOR.signature, true);
  locator.setBigUint64(8, BigInt(endAt), true);
  // The number of disks.
  locator.setUint32(16, 1, true);

  records.set(new Uint8Array(tail, ZIP64_LOCATOR.bytes), records.length - END_BYTES);
  await file.write(endAt, records);
}
