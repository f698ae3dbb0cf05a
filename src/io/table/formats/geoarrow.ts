import { isFields, isList } from './fields.ts';

const TYPES = ['Point', 'LineString', 'Polygon', 'MultiPoint', 'MultiLineString', 'MultiPolygon'];

/** GeoJSON's name for an encoding that GeoArrow and GeoParquet keep as plain lists and structs. */
export function findGeometryType(encoding: unknown): string | undefined {
  return TYPES.find((type) => type.toLowerCase() === encoding);
}

export function toGeoJson(type: string, value: unknown): unknown {
  return value === null || value === undefined ? null : { type, coordinates: toCoordinates(value) };
}

function toCoordinates(value: unknown): unknown {
  if (isFields(value)) return 'z' in value ? [value.x, value.y, value.z] : [value.x, value.y];
  return isList(value) ? Array.from(value, toCoordinates) : value;
}
