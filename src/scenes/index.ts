export { coaster } from './coaster/index.ts';
export { code } from './code/index.ts';
export { planet } from './planet/index.ts';
export { shapes } from './shapes/index.ts';
export { starfield } from './starfield/index.ts';
export { swarm } from './swarm/index.ts';
export { toroid } from './toroid/index.ts';
export type { TrackDetails } from './tracks/details.ts';
export { tracks } from './tracks/index.ts';
