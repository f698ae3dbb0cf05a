import { choice } from '../engine/params.ts';
import type { Scene } from '../engine/scene.ts';
import * as builtIn from '../scenes/index.ts';

export const scenes: Readonly<Record<string, Scene>> = builtIn;

export const SCENE = choice([...new Set(['swarm', ...Object.keys(scenes)])], { default: 'swarm' });
