export { planet } from './planet/index.ts';
export { swarm } from './swarm/index.ts';
