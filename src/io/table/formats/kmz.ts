import { unzipSync } from 'fflate';
import { checkSize } from '../../file-size.ts';
import { type FileSource, openSource } from '../../file-source.ts';
import type { Table } from '../table.ts';
import { damaged, readBytes } from './bytes.ts';
import { openXml } from './xml.ts';

const MOST_BYTES = 500e6;

/** As in Google Earth, the first KML file in the archive is the document. */
export async function openKmz(source: FileSource): Promise<Table> {
  const archive = await readBytes(source, 'KMZ', MOST_BYTES);
  let size: number | undefined;
  let files: Record<string, Uint8Array>;
  try {
    files = unzipSync(archive, {
      filter({ name, originalSize }) {
        if (size !== undefined || !/\.kml$/i.test(name)) return false;
        size = originalSize;
        return size <= MOST_BYTES;
      },
    });
  } catch (error) {
    throw damaged('KMZ', error);
  }
  if (size === undefined) throw new TypeError('This KMZ file has no KML file in it.');
  checkSize('The document in a KMZ file', size, MOST_BYTES);
  const document = await openSource(new Blob(Object.values(files) as BlobPart[]));
  return openXml(document.text());
}
