import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const ATLAS = 'world-atlas/land-50m.json';
/** No file has this name. It lies in the package's folder so that the licence is quoted. */
const COMPACT_ATLAS = `${fileURLToPath(import.meta.resolve(ATLAS))}.compact.js`;

/** A module with the same value as a TopoJSON file, which spares the brackets round each point. */
export function writeCompactTopology(json: string): string {
  const { arcs, ...rest } = JSON.parse(json) as { arcs: number[][][] };
  const flat = JSON.stringify({ ...rest, arcs: arcs.map((arc) => arc.flat()) });
  return `
    const topology = JSON.parse(${JSON.stringify(flat)});
    const pairUp = (numbers) => Array.from({ length: numbers.length / 2 }, (_, i) => numbers.slice(2 * i, 2 * i + 2));
    export default { ...topology, arcs: topology.arcs.map(pairUp) };`;
}

/** Brings the coasts under the 500 kB at which a Vite build warns, users' builds included. */
export const compactCoasts: Plugin = {
  name: 'compact-coasts',
  enforce: 'pre',
  apply: 'build',
  resolveId: { filter: { id: new RegExp(`^${ATLAS}$`) }, handler: () => COMPACT_ATLAS },
  load: {
    filter: { id: /\.json\.compact\.js$/ },
    handler: () => writeCompactTopology(readFileSync(new URL(import.meta.resolve(ATLAS)), 'utf8')),
  },
};
