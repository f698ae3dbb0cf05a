import { isCell, isFields, isList } from './fields.ts';

const TYPES = ['Point', 'LineString', 'Polygon', 'MultiPoint', 'MultiLineString', 'MultiPolygon'];

/** GeoJSON's name for an encoding that GeoArrow and GeoParquet keep as plain lists and structs. */
export function findGeometryType(encoding: unknown): string | undefined {
  return TYPES.find((type) => type.toLowerCase() === encoding);
}

/** Where a position is a list, only its first `axes` numbers are axes. Any other is a measure. */
export function toGeoJson(type: string, value: unknown, axes = 3): unknown {
  return value === null || value === undefined ? null : { type, coordinates: toCoordinates(value, axes) };
}

function toCoordinates(value: unknown, axes: number): unknown {
  if (isFields(value)) return 'z' in value ? [value.x, value.y, value.z] : [value.x, value.y];
  if (!isList(value)) return value;
  return isCell(value[0]) ? value.slice(0, axes) : value.map((part) => toCoordinates(part, axes));
}
