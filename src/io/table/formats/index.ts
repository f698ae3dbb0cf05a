// Tells a file's format from its first bytes. Each reader, with its library, loads on first use.

import type { FileSource } from '../../file-source.ts';
import type { Table } from '../table.ts';
import { refuseUnreadable } from './unreadable.ts';

const JSON_START = /^\s*(\{|\[\s*[[{\]\d"-])/;
const JSON_NAME = /\.(json|geojson|jsonl|ndjson|geojsonl|geojsons)$/i;
const XML_START = /^\s*<(\?xml|!|(\w+:)?(gpx|kml|svg|html)\b)/i;
const OBJ_LINE = /^(#|$|(v|vt|vn|vp|l|f|p|o|g|s|mtllib|usemtl)(\s|$))/;

/** Resolves to nothing for a file that can only be delimited text. */
export async function openFormat(source: FileSource): Promise<Table | undefined> {
  const { name } = source;
  const bytes = String.fromCharCode(...source.start.subarray(0, 4096));
  const text = source.startText;
  if (bytes.startsWith('PAR1')) return (await import('./parquet.ts')).openParquet(source);
  if (bytes.startsWith('ARROW1') || bytes.startsWith('\xff\xff\xff\xff'))
    return (await import('./arrow.ts')).openArrow(source);
  if (bytes.startsWith('PK\x03\x04') && (/\.kmz$/i.test(name) || bytes.startsWith('doc.kml', 30)))
    return (await import('./kmz.ts')).openKmz(source);
  refuseUnreadable(bytes);
  if (XML_START.test(text)) return (await import('./xml.ts')).openXml(source.text());
  if (JSON_START.test(text) || JSON_NAME.test(name)) return (await import('./json.ts')).openJson(source);
  if (/\.obj$/i.test(name) || isObj(text)) return (await import('./obj.ts')).openObj(source);
  return undefined;
}

function isObj(text: string): boolean {
  // The last line may be cut short.
  const lines = text
    .replace(/\\\r?\n/g, ' ')
    .split(/[\r\n]+/)
    .slice(0, -1);
  return (
    lines.some((line) => /^v(\s+[-+.\de]+){3}/i.test(line)) &&
    lines.every((line) => OBJ_LINE.test(line.trim()))
  );
}
