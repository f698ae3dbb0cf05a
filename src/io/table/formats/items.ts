// Reads one item of a list, from JSON or from a row of nested columns. It can be a point, a record, a line or a feature.

import { quote } from '../../../model/params.ts';
import { structureError } from '../errors.ts';
import type { Collector } from './collector.ts';
import type { Cell } from './column-block.ts';
import {
  type Fields,
  findName,
  flatten,
  isCell,
  isCellList,
  isFields,
  isList,
  readProperties,
  TIME_KEY,
} from './fields.ts';
import { isGeoJson, readFeature, readPositions, setPosition } from './geojson.ts';
import { AXES, MOST_COLUMNS, Rows, TIME, unnamedKey, X, Y } from './rows.ts';

/** A list under one of these is a line, whatever stands beside it. */
export const LINE_KEY = /^(path|waypoints|segments|coordinates|geometry|route|trajectory)$/i;
const AXIS_KEY =
  /(^|[^a-z])([xX]s?|[lL]at|[lL]atitude|[eE]ast|[eE]asting)s?($|[^a-z])|[a-z](X|Lat|Latitude)$|^LAT/;
const X_KEY = /^(pos(ition)?[ _]?)?(x|east|easting)$/i;
const POSITION_KEY = /^(pos|position|point|coordinates)$/i;
const UNNAMED = Array.from({ length: MOST_COLUMNS }, (_, index) => unnamedKey(index));

export interface Item {
  readonly value: unknown;
  /** Its key, where the list is an object. */
  readonly name?: string;
  /** Counting from 1. */
  readonly number: number;
  /** Where the file has a better way to find it than by that number. */
  readonly place?: string;
}

export function isAxisKey(key: string): boolean {
  return AXIS_KEY.test(key);
}

export class ItemReader {
  private readonly collector: Collector;
  /** The length of the first point that was a list. */
  private width?: number;
  private isKeyedByTime?: boolean;
  private hasCrs = false;

  constructor(collector: Collector) {
    this.collector = collector;
  }

  /** The file has said whether it is in degrees, so the items need not. */
  keepDegrees(): void {
    this.hasCrs = true;
  }

  read(item: Item): void {
    const { value, name } = item;
    const place = (noun: string): string => item.place ?? `${noun} ${item.number}`;
    if (isCell(value))
      throw structureError(place('point'), `must be [x, y, z] or { x, y, z }, not ${quote(value)}`);
    if (isList(value)) {
      if (isCell(value[0]) && (value.length > 0 || this.width)) this.readPoint(value, place('point'));
      else this.readLine({}, '', value, place('list'), name);
      return;
    }
    const fields = value as Fields;
    if (fields.type === 'FeatureCollection' && isList(fields.features)) {
      for (const [i, feature] of fields.features.entries())
        this.readFeature(isFields(feature) ? feature : {}, `${place('collection')}, feature ${i + 1}`);
    } else if (isGeoJson(fields)) this.readFeature(fields, place('feature'));
    else if (isFields(fields.geometry) && isGeoJson(fields.geometry)) {
      const { geometry, ...rest } = fields;
      this.readFeature({ geometry, properties: rest.properties ?? rest }, place('feature'));
    } else this.readObject(fields, name, place);
  }

  private readFeature(feature: Fields, place: string): void {
    this.expectDegrees();
    if (this.collector.format === 'JSON') this.collector.format = 'GeoJSON';
    readFeature(this.collector, feature, place);
  }

  private readObject(fields: Fields, name: string | undefined, place: (noun: string) => string): void {
    const keys = Object.keys(fields);
    const nested = keys.filter((key) => !isCell(fields[key]));
    // A record with a position of its own may have any list beside it.
    if (nested.length === 0 || hasOwnX(fields)) {
      this.readRecord(fields, name, place('point'));
      return;
    }
    const lineKey = findLineKey(fields, keys, nested);
    const axisKey = nested.find((key) => isAxisKey(key) && isCellList(fields[key]));
    if (lineKey !== undefined) {
      const { [lineKey]: points, ...rest } = fields;
      this.readLine(rest, lineKey, points as unknown[], place('track'), name);
    } else if (axisKey !== undefined) this.readColumns(fields, axisKey, place('track'), name);
    else if (nested.length === keys.length && keys.every(isNumberText))
      this.readKeyed(fields, place('track'), name);
    else this.readRecord(fields, name, place('point'));
  }

  private readRecord(fields: Fields, name: string | undefined, place: string): void {
    const points = this.collector.points.from(() => place);
    if (name !== undefined) points.set('key', name);
    this.setRecord(points, fields, () => place);
    points.endRow();
  }

  private expectDegrees(): void {
    if (!this.hasCrs) this.collector.degrees = 'likely';
  }

  private readPoint(cells: readonly unknown[], place: string): void {
    this.width ??= cells.length;
    if (!isCellList(cells) || cells.length < 2 || cells.length > MOST_COLUMNS)
      throw structureError(place, 'must be [x, y, z] or { x, y, z }');
    if (cells.length !== this.width)
      throw structureError(
        place,
        `must be as long as the first point. It has ${cells.length} values, not ${this.width}`,
      );
    const { points } = this.collector;
    setPosition(
      points.from(() => place),
      cells,
      UNNAMED,
      () => place,
    );
    points.endRow();
  }

  private setRecord(rows: Rows, fields: Fields, placeOf: (row: number) => string): void {
    for (const key of Object.keys(fields)) {
      const value = fields[key];
      if (isCell(value)) rows.set(key, value);
      else if (POSITION_KEY.test(key) && hasOwnX(fields))
        this.collector.omissions.field(key, 'each record has a position of its own');
      else if (/^coordinates$/i.test(key) && isCellList(value)) {
        this.expectDegrees();
        setPosition(rows, value, AXES, placeOf);
      } else flatten(key, value, rows, this.collector.omissions, 1);
    }
  }

  private readLine(
    fields: Fields,
    key: string,
    points: readonly unknown[],
    place: string,
    name?: Cell,
  ): void {
    const part = isFields(points[0])
      ? this.readRecords(points, place)
      : readPositions(points, positionKeys(key, points, place), place);
    const properties = readProperties(fields, [part], place, this.collector.omissions);
    const isTimed = part.columns.has(TIME);
    // As GeoJSON and deck.gl's trips have them.
    if (/^(coordinates|geometry)$/i.test(key) || (isTimed && /^(path|segments)$/i.test(key)))
      this.expectDegrees();
    const isMoment =
      !isTimed &&
      !LINE_KEY.test(key) &&
      [...properties.keys()].some((own) => TIME_KEY.test(own) || /^(frame|step)$/i.test(own));
    // Where the time stands beside the list, the list holds several things at that time.
    if (isMoment) this.collector.points.append(numbered(part), properties);
    else this.collector.addLine({ name: name ?? findName(properties), properties, parts: [part] });
  }

  private readRecords(records: readonly unknown[], place: string): Rows {
    const placeOf = (row: number): string => `${place}, point ${row + 1}`;
    const rows = new Rows().from(placeOf);
    for (const record of records) {
      if (!isFields(record))
        throw structureError(placeOf(rows.length), 'must be an object, as the first point is');
      this.setRecord(rows, record, placeOf);
      rows.endRow();
    }
    const [timeKey, other] = [...rows.columns.keys()].filter((key) => TIME_KEY.test(key));
    if (timeKey !== undefined && other === undefined) {
      rows.columns.set(TIME, rows.column(timeKey));
      rows.columns.delete(timeKey);
    }
    return rows;
  }

  /** Records under numbers. Those are times if they have decimals, or if what holds them has a real name. */
  private readKeyed(fields: Fields, place: string, name?: string): void {
    const entries = Object.entries(fields).sort(([a], [b]) => Number(a) - Number(b));
    const under = (title: string): unknown[] =>
      entries.map(([key, record]) => (isFields(record) ? { [title]: key, ...record } : record));
    this.isKeyedByTime ??= !/^[\d.]+$/.test(name ?? '') || entries.some(([key]) => key.includes('.'));
    if (this.isKeyedByTime) this.readLine({}, '', under('time'), place, name);
    // Either key could be the id, and these names make the user choose.
    else
      this.collector.points.append(this.readRecords(under('id (inner key)'), place), [
        ['id (outer key)', name],
      ]);
  }

  /** A line such as `{ id, x: […], y: […] }`. */
  private readColumns(fields: Fields, axisKey: string, place: string, name?: Cell): void {
    const part = new Rows().from((row) => `${place}, point ${row + 1}`);
    part.length = (fields[axisKey] as unknown[]).length;
    const properties = readProperties(fields, [part], place, this.collector.omissions);
    this.collector.addLine({ name: name ?? findName(properties), properties, parts: [part] });
  }
}

function hasOwnX(fields: Fields): boolean {
  return Object.keys(fields).some((key) => X_KEY.test(key) && isCell(fields[key]));
}

function findLineKey(fields: Fields, keys: readonly string[], nested: readonly string[]): string | undefined {
  const lists = nested.filter((key) => {
    const value = fields[key];
    return isList(value) && (value.length === 0 ? LINE_KEY.test(key) : !isCell(value[0]));
  });
  return (
    lists.find((key) => LINE_KEY.test(key)) ??
    (keys.some(isAxisKey) ? undefined : (lists.find((key) => /^(points|positions)$/i.test(key)) ?? lists[0]))
  );
}

function positionKeys(key: string, points: readonly unknown[], place: string): readonly string[] {
  const width = isList(points[0]) ? points[0].length : 0;
  // deck.gl's first trips had a time in place of a height.
  if (/^segments$/i.test(key) && width === 3) return [X, Y, TIME];
  if (/^coordinates$/i.test(key)) return [...AXES, TIME];
  if (width > 3) return UNNAMED;
  const long = points.findIndex((point) => isList(point) && point.length > 3);
  if (long >= 0) throw structureError(`${place}, point ${long + 1}`, 'has more values than the first point');
  return AXES;
}

function isNumberText(key: string): boolean {
  return key !== '' && Number.isFinite(Number(key));
}

function numbered(rows: Rows): Rows {
  const column = rows.column('number in list');
  for (let row = 0; row < rows.length; row++) column[row] = row + 1;
  return rows;
}
