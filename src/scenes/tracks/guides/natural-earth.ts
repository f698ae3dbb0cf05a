/*! Coasts: Natural Earth (public domain), as packaged by world-atlas. Copyright 2013-2019 Michael Bostock, ISC licence. */
import { feature } from 'topojson-client';
import atlas from 'world-atlas/land-50m.json';

/** Rings of longitudes and latitudes. */
export function readCoasts(): number[][][] {
  const topology = atlas as unknown as Parameters<typeof feature>[0];
  const land = feature(topology, 'land') as unknown as GeoJSON.FeatureCollection<GeoJSON.MultiPolygon>;
  return land.features.flatMap(({ geometry }) => geometry.coordinates.flat());
}
