import { feature } from 'topojson-client';
import atlas from 'world-atlas/land-50m.json';

/*!
 * The coasts are Natural Earth's, in the public domain, as packaged by world-atlas: Copyright 2013-2019 Michael Bostock.
 * Permission to use, copy, modify, and/or distribute this software for any purpose with or without fee is hereby
 * granted, provided that the above copyright notice and this permission notice appear in all copies.
 */

/** Rings of longitudes and latitudes. */
export function readCoasts(): number[][][] {
  const topology = atlas as unknown as Parameters<typeof feature>[0];
  const land = feature(topology, 'land') as unknown as GeoJSON.FeatureCollection<GeoJSON.MultiPolygon>;
  return land.features.flatMap(({ geometry }) => geometry.coordinates.flat());
}
