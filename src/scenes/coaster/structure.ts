import { mat4n, vec3n } from 'wgpu-matrix';
import exported from '../../../wgsl/scenes/coaster/export.wgsl?reader';
import mesh from '../../../wgsl/scenes/coaster/mesh.wgsl?kernel';
import { BEAM_RINGS, SIDES, TUBES } from '../../../wgsl/scenes/coaster/plan.wgsl?constants';
import { createData, listSize, type Mesh, meshReaders, type Tables, type Uniforms } from '../../index.ts';
import type { Site } from './site.ts';
import type { Track } from './track/track.ts';

const SLAT_METRES = 1.3;
/** A very long track has its rings and slats further apart, which bounds its triangles. */
const MOST_RINGS = 60_000;
const MOST_SLATS = 20_000;
/** The colours run to their end and back about once in this distance. */
const RAINBOW_METRES = 220;

export interface Structure {
  readonly uniforms: Uniforms;
  readonly tables: Tables;
  /** Each is the band of triangles between one ring and the next. */
  readonly bands: number;
  readonly mesh: Mesh;
}

/** The rails, slats and supports, as rings of vertices that a kernel makes from the track's frames. */
export function buildStructure(track: Track, site: Site): Structure {
  const { positions, tangents, ups, speeds, length, closed } = track;
  const frameRecords = new Float32Array(12 * positions.length);
  for (const [i, position] of positions.entries()) {
    frameRecords.set(vec3n.subtract(position, site.centre), 12 * i);
    frameRecords[12 * i + 3] = speeds[i];
    frameRecords.set(tangents[i], 12 * i + 4);
    frameRecords.set(ups[i], 12 * i + 8);
  }
  const frames = createData(frameRecords);
  const supports = createData(Float32Array.from(site.supports.flatMap((sample) => [sample, 0, 0, 0])));

  const steps = positions.length - Number(!closed);
  const plan = {
    samples: positions.length,
    steps,
    links: Math.min(steps, MOST_RINGS),
    slats: Math.min(Math.ceil(length / SLAT_METRES), MOST_SLATS),
    rainbows: Math.ceil(length / RAINBOW_METRES),
    floor: site.floor - site.centre[1],
    spacing: track.spacing,
    centre: site.centre,
    tunnelStart: site.tunnel.first,
    tunnelSteps: site.tunnel.count,
  };
  const beams = plan.slats + site.supports.length;
  const rings = TUBES * (plan.links + 3) + BEAM_RINGS * beams;
  const vertices = {
    ...listSize(rings * SIDES),
    shader: mesh,
    uniforms: { plan },
    tables: { frames, supports },
  };
  const bands = TUBES * (plan.links + 2) + (BEAM_RINGS - 1) * beams;
  const readers = meshReaders(exported, rings * SIDES, bands * SIDES * 2);
  return {
    uniforms: { plan },
    tables: { frames, vertices },
    bands,
    mesh: {
      ...readers,
      colours: { ...readers.positions, components: 4, firstPart: 3 },
      copies: [{ toWorld: mat4n.translation(site.centre) }],
      unprintable: 'the track is made of many parts that overlap. Export it as GLB.',
    },
  };
}
