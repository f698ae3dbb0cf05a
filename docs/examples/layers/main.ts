import { createEngine } from 'midge';
import { ringedBall } from './scene.ts';

const engine = await createEngine(document.body, { scene: ringedBall });
console.log(`${engine.facts.markers} markers in two clouds`);
