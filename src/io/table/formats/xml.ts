import { SaxesParser } from 'saxes';
import { quote } from '../../../model/params.ts';
import type { TextPieces } from '../../file-source.ts';
import type { Table } from '../table.ts';
import { collectTable } from './collected-table.ts';
import { Collector } from './collector.ts';
import { GpxReader } from './gpx.ts';
import { KmlReader } from './kml.ts';

/** Names come without their prefixes. `parents` runs from the root to the element's own parent. */
export interface XmlReader {
  open(name: string, attributes: Readonly<Record<string, string>>, line: number): void;
  /** An element that has others in it has no text. */
  close(name: string, text: string, parents: readonly string[]): void;
}

const DEEPEST = 256;

const ADVICE: Record<string, string> = {
  TrackMate: 'Export its spots as CSV.',
  TrainingCenterDatabase: 'Export it as GPX.',
  html: 'It is a web page: download the raw file, not the page that shows it.',
  svg: 'It is a drawing.',
};

export function openXml(pieces: TextPieces): Promise<Table> {
  const collector = new Collector('XML');
  collector.degrees = 'yes';
  collector.arePointsPlaces = true;
  return collectTable(collector, readXml(pieces, collector));
}

function chooseReader(root: string, collector: Collector): XmlReader {
  if (root === 'gpx') return new GpxReader(collector);
  if (['kml', 'Document', 'Folder', 'Placemark'].includes(root)) return new KmlReader(collector);
  throw otherXml(root);
}

function otherXml(root: string): Error {
  const advice = Object.hasOwn(ADVICE, root) ? ` ${ADVICE[root]}` : '';
  return new TypeError(
    `Of XML, only GPX and KML can be read, and this file starts with ${quote(root)}.${advice}`,
  );
}

async function* readXml(pieces: TextPieces, collector: Collector): AsyncGenerator<number> {
  const parser = new SaxesParser();
  const parents: string[] = [];
  let reader: XmlReader | undefined;
  let content: string | undefined;
  let hasEnded = false;
  const addText = (text: string): void => {
    if (content !== undefined) content += text;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('opentag', (tag) => {
    const name = tag.name.slice(tag.name.indexOf(':') + 1);
    if (parents.push(name) > DEEPEST) parser.fail('the elements are nested too deeply.');
    reader ??= chooseReader(name, collector);
    reader.open(name, tag.attributes, parser.line);
    content = '';
  });
  parser.on('closetag', () => {
    reader?.close(parents.pop() ?? '', content?.trim() ?? '', parents);
    content = undefined;
  });
  parser.on('error', ({ message }) => {
    const problem = message.replace(/^\d+:\d+: /, '');
    // Exports have space before the declaration, and HTML's entities in their descriptions.
    if (/declaration must be at the start|^undefined entity/.test(problem)) return;
    if (hasEnded && parents.length > 0) {
      throw new SyntaxError(
        `The file ends at line ${parser.line}, inside ${quote(parents.at(-1))}. It may have been cut short, or have a bare &.`,
      );
    }
    throw new SyntaxError(
      `This is not valid ${collector.format}, at line ${parser.line}: ${problem.slice(0, 100)}`,
    );
  });
  for await (const { text, done } of pieces) {
    if (!reader && /^\s*<!doctype html/i.test(text)) throw otherXml('html');
    parser.write(text);
    yield done;
  }
  hasEnded = true;
  parser.close();
}
