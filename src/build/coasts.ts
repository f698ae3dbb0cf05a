import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const ATLAS = 'world-atlas/land-50m.json';
const COMPACT_ATLAS = '\0compact-atlas';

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
    filter: { id: new RegExp(`^${COMPACT_ATLAS}$`) },
    handler: () => writeCompactTopology(readFileSync(new URL(import.meta.resolve(ATLAS)), 'utf8')),
  },
};
