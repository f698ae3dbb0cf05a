import { mat4n } from 'wgpu-matrix';
import exported from '../../../wgsl/scenes/coaster/export.wgsl?reader';
import mesh from '../../../wgsl/scenes/coaster/mesh.wgsl?kernel';
import { BEAM_RINGS, SIDES, TUBES } from '../../../wgsl/scenes/coaster/plan.wgsl?constants';
import {
  type Computation,
  createData,
  isPause,
  listSize,
  type Mesh,
  meshReaders,
  type Table,
  type Tables,
  type Uniforms,
} from '../../index.ts';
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
export function* buildStructure(track: Track, site: Site): Computation<Structure> {
  const { samples, length, closed } = track;
  const frames = yield* tabulateFrames(track, site);
  const supportRecords = new Float32Array(4 * site.supports.length);
  for (const [i, sample] of site.supports.entries()) supportRecords[4 * i] = sample;
  const supports = createData(supportRecords);

  const steps = samples - Number(!closed);
  const plan = {
    samples,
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
    tables: { frames, supports, vertices },
    bands,
    mesh: {
      ...readers,
      colours: { ...readers.positions, components: 4, firstPart: 3 },
      copies: [{ toWorld: mat4n.translation(site.centre) }],
      unprintable: 'the track is made of many parts that overlap. Export it as GLB.',
    },
  };
}

/** Three records for each sample: its position from the centre with its speed, its tangent, and its up. */
function* tabulateFrames(
  { positions, tangents, ups, speeds, samples }: Track,
  { centre }: Site,
): Computation<Table> {
  const { width, height } = listSize(3 * samples);
  const records = new Float32Array(4 * width * height);
  for (let i = 0; i < samples; i++) {
    for (let axis = 0; axis < 3; axis++) {
      records[12 * i + axis] = positions[3 * i + axis] - centre[axis];
      records[12 * i + 4 + axis] = tangents[3 * i + axis];
      records[12 * i + 8 + axis] = ups[3 * i + axis];
    }
    records[12 * i + 3] = speeds[i];
    if (isPause(i)) yield;
  }
  return { width, height, records };
}
