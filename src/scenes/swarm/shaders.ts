import darts from '../../../wgsl/scenes/swarm/darts.wgsl?draw';
import orbitDarts from '../../../wgsl/scenes/swarm/darts.wgsl?ORBIT&draw';
import streamDarts from '../../../wgsl/scenes/swarm/darts.wgsl?STREAM&draw';
import flock from '../../../wgsl/scenes/swarm/flock.wgsl?cloud';
import guides from '../../../wgsl/scenes/swarm/guides.wgsl?draw';
import orbitGuides from '../../../wgsl/scenes/swarm/guides.wgsl?ORBIT&draw';
import independent from '../../../wgsl/scenes/swarm/independent.wgsl?cloud';
import labels from '../../../wgsl/scenes/swarm/labels.wgsl?draw';
import orbitLabels from '../../../wgsl/scenes/swarm/labels.wgsl?ORBIT&draw';
import orbitFlock from '../../../wgsl/scenes/swarm/orbit_flock.wgsl?cloud';
import orbitIndependent from '../../../wgsl/scenes/swarm/orbit_independent.wgsl?cloud';
import pins from '../../../wgsl/scenes/swarm/pins.wgsl?draw';
import orbitPins from '../../../wgsl/scenes/swarm/pins.wgsl?ORBIT&draw';
import orbitRead from '../../../wgsl/scenes/swarm/read.wgsl?ORBIT&reader';
import read from '../../../wgsl/scenes/swarm/read.wgsl?reader';
import streamRead from '../../../wgsl/scenes/swarm/read.wgsl?STREAM&reader';
import stream from '../../../wgsl/scenes/swarm/stream.wgsl?cloud';
import tails from '../../../wgsl/scenes/swarm/tails.wgsl?draw';
import orbitTails from '../../../wgsl/scenes/swarm/tails.wgsl?ORBIT&draw';
import streamTails from '../../../wgsl/scenes/swarm/tails.wgsl?STREAM&draw';
import type { Shader } from '../../index.ts';

/** What every way of flying has. Each is compiled for its own way, so it names only that way's inputs. */
export type FlightShaders = Readonly<Record<'darts' | 'tails' | 'read', Shader>>;

export const FREE = { flock, independent, darts, tails, guides, pins, labels, read };

export const ORBIT = {
  flock: orbitFlock,
  independent: orbitIndependent,
  darts: orbitDarts,
  tails: orbitTails,
  guides: orbitGuides,
  pins: orbitPins,
  labels: orbitLabels,
  read: orbitRead,
};

export const STREAM = { cloud: stream, darts: streamDarts, tails: streamTails, read: streamRead };
