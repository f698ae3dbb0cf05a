import { quote } from '../../../model/params.ts';
import { structureError } from '../errors.ts';
import type { Collector } from './collector.ts';
import {
  type Fields,
  findName,
  flatten,
  isCell,
  isCellList,
  isFields,
  isList,
  readProperties,
} from './fields.ts';
import { AXES, Rows, TIME } from './rows.ts';

/** kepler.gl puts a time after the height. */
const POSITION = [...AXES, TIME];
/** Names of geographic coordinate systems. A few projected ones match too, but their coordinates are too large for degrees. */
const DEGREES = /CRS:?(84|83|27)|WGS ?84$|\b(4\d\d\d|6318|6668|7844)$/i;

export function isGeoJson({ type, coordinates, geometries }: Fields): boolean {
  return type === 'Feature' || (typeof type === 'string' && isList(coordinates ?? geometries));
}

export function readCrs(collector: Collector, name: unknown): void {
  const isGrid = typeof name === 'string' && !DEGREES.test(name);
  collector.degrees = isGrid ? 'no' : 'likely';
  if (isGrid) collector.notes.add(`The coordinates are in ${quote(name)}, so they were read as x and y.`);
}

/** Also takes a bare geometry, and OGC's moving points. */
export function readFeature(collector: Collector, feature: Fields, place: string): void {
  const { omissions, points } = collector;
  const { coordinateProperties, ...own }: Fields = isFields(feature.properties) ? feature.properties : {};
  const parts: Rows[] = [];
  const addPart = (positions: unknown): void => {
    const where = parts.length > 0 ? `${place}, part ${parts.length + 1}` : place;
    parts.push(readPositions(listIn(positions, where), POSITION, where));
  };
  const addPoint = (position: unknown): void => {
    points.from(() => place);
    setPosition(points, position, POSITION, () => place);
    // It may number the points or name what moves, so it is a column like any other.
    if (feature.id !== undefined && isCell(feature.id)) points.set('feature', feature.id);
    flatten('', own, points, omissions);
    points.endRow();
  };

  const geometries = [
    feature.temporalGeometry ??
      (feature.type === 'Feature' || 'geometry' in feature ? feature.geometry : feature),
  ];
  for (const geometry of geometries) {
    const { type, coordinates, geometries: members, datetimes }: Fields = isFields(geometry) ? geometry : {};
    if (type === 'LineString') addPart(coordinates);
    else if (type === 'MovingPoint') {
      addPart(coordinates);
      own.datetimes = datetimes;
      if (feature.temporalProperties) omissions.field('temporalProperties', 'they have times of their own');
    } else if (type === 'MultiLineString') listIn(coordinates, place).forEach(addPart);
    else if (type === 'Point') addPoint(coordinates);
    else if (type === 'MultiPoint') listIn(coordinates, place).forEach(addPoint);
    else if (type === 'GeometryCollection')
      for (const member of listIn(members, place)) geometries.push(member);
    else if (type === 'Polygon' || type === 'MultiPolygon') omissions.count('polygon', 'an area is no track');
    else if (geometry === null || geometry === undefined) omissions.count('feature', 'a geometry is needed');
    else throw structureError(place, `has a geometry of the unknown type ${quote(type)}`);
  }
  if (parts.length === 0) return;
  const fields = isFields(coordinateProperties) ? { ...own, ...coordinateProperties } : own;
  const properties = readProperties(fields, parts, place, omissions);
  const name = findName(properties) ?? (isCell(feature.id) ? feature.id : undefined);
  collector.addLine({ name, properties, parts });
}

function listIn(value: unknown, place: string): readonly unknown[] {
  if (isList(value)) return value;
  throw structureError(place, `has ${quote(value)} where a list of coordinates should be`);
}

/** The numbers of each position go to the columns in `keys`. */
export function readPositions(positions: readonly unknown[], keys: readonly string[], place: string): Rows {
  const placeOf = (row: number): string => `${place}, point ${row + 1}`;
  const rows = new Rows().from(placeOf);
  for (const position of positions) {
    setPosition(rows, position, keys, placeOf);
    rows.endRow();
  }
  return rows;
}

export function setPosition(
  rows: Rows,
  position: unknown,
  keys: readonly string[],
  placeOf: (row: number) => string,
): void {
  // An empty one is a lost fix.
  if (!isCellList(position) || position.length === 1)
    throw structureError(placeOf(rows.length), 'must have its coordinates as a list of two or more numbers');
  for (let i = 0; i < position.length && i < keys.length; i++) rows.set(keys[i], position[i]);
}
