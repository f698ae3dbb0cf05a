import { countOf } from '../../../model/count-of.ts';
import { quote } from '../../../model/params.ts';
import type { Collector } from './collector.ts';
import type { Cell } from './column-block.ts';
import { AXES, Rows, TIME } from './rows.ts';
import type { XmlReader } from './xml.ts';

class Placemark {
  name?: string;
  when?: string;
  readonly properties = new Map<string, Cell>();
  readonly parts: Rows[] = [];
  readonly points: Rows[] = [];
}

/** Reads `LineString`, `gx:Track` and `Point`, with the extended data of their placemarks. */
export class KmlReader implements XmlReader {
  private readonly collector: Collector;
  private readonly folders: (string | undefined)[] = [];
  private placemark = new Placemark();
  private track?: Rows;
  /** The line at which the last geometry began. */
  private line = 1;
  private dataName = '';

  constructor(collector: Collector) {
    this.collector = collector;
    collector.format = 'KML';
  }

  open(name: string, attributes: Readonly<Record<string, string>>, line: number): void {
    const { omissions } = this.collector;
    if (name === 'Placemark') this.placemark = new Placemark();
    else if (name === 'Folder') this.folders.push(undefined);
    else if (name === 'coordinates') this.line = line;
    else if (name === 'Track') {
      this.line = line;
      this.track = new Rows().from((row) => `point ${row + 1} of the track at line ${line}`);
    } else if (name === 'Data' || name === 'SimpleData' || name === 'SimpleArrayData')
      this.dataName = attributes.name ?? 'data';
    else if (name === 'Polygon') omissions.count('polygon', 'an area is no track');
    else if (name === 'NetworkLink') omissions.count('network link', 'nothing is fetched');
  }

  close(name: string, text: string, parents: readonly string[]): void {
    const { placemark, track } = this;
    const parent = parents.at(-1);
    if (track) this.closeInTrack(track, name, text);
    else if (name === 'coordinates') {
      if (parent === 'Point') placemark.points.push(readCoordinates(text, this.line));
      else if (parent === 'LineString' || (parent === 'LinearRing' && !parents.includes('Polygon')))
        placemark.parts.push(readCoordinates(text, this.line));
    } else if (name === 'name' && parent === 'Placemark') placemark.name = text;
    else if (name === 'name' && parent === 'Folder') this.folders[this.folders.length - 1] = text;
    else if (name === 'when' && parents.at(-2) === 'Placemark') placemark.when = text;
    else if (name === 'begin' && parents.at(-2) === 'Placemark') placemark.when = text;
    else if (name === 'SimpleData' || (name === 'value' && parent === 'Data'))
      placemark.properties.set(this.dataName, text);
    else if (name === 'Folder') this.folders.pop();
    else if (name === 'Placemark') this.addPlacemark(placemark);
  }

  /** A track lists all its times, then all its positions, and then each column. */
  private closeInTrack(track: Rows, name: string, text: string): void {
    if (name === 'when') track.column(TIME).push(text);
    else if (name === 'value') track.column(this.dataName).push(text);
    else if (name === 'coord') {
      const numbers = text.split(/[\s,]+/);
      for (let i = 0; i < numbers.length && i < 3; i++) track.set(AXES[i], numbers[i]);
      track.endRow();
    } else if (name === 'Track') {
      const times = track.columns.get(TIME)?.length ?? track.length;
      if (times !== track.length) {
        throw new SyntaxError(
          `The track at line ${this.line} has ${countOf(track.length, 'position')}, but ${countOf(times, 'time')}.`,
        );
      }
      for (const [key, cells] of track.columns) {
        if (cells.length === track.length || AXES.some((axis) => axis === key)) continue;
        this.collector.omissions.field(key, 'a column needs a value for each point of its track');
        track.columns.delete(key);
      }
      this.placemark.parts.push(track);
      this.track = undefined;
    }
  }

  private addPlacemark({ name, when, properties, parts, points }: Placemark): void {
    const folder = this.folders.filter(Boolean).join(' / ');
    if (folder) properties.set('folder', folder);
    if (parts.length > 0) this.collector.addLine({ name, properties, parts });
    if (name) properties.set('placemark', name);
    if (when) properties.set(TIME, when);
    for (const point of points) this.collector.points.append(point, properties);
  }
}

function readCoordinates(text: string, line: number): Rows {
  const place = (row: number): string => `point ${row + 1} of the coordinates at line ${line}`;
  const rows = new Rows().from(place);
  // Space parts the points, but many files also have it after a comma.
  for (const point of text.replace(/\s+/g, ' ').replace(/ ?, ?/g, ',').match(/\S+/g) ?? []) {
    const numbers = point.split(',');
    if (numbers.length < 2 || numbers.length > 3)
      throw new SyntaxError(
        `${quote(point)}, ${place(rows.length)}, must be longitude,latitude or longitude,latitude,height.`,
      );
    for (let i = 0; i < numbers.length; i++) rows.set(AXES[i], numbers[i]);
    rows.endRow();
  }
  return rows;
}
