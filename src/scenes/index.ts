export { swarm } from './swarm/index.ts';
