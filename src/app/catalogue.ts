import { choice } from '../model/params.ts';
import type { Scene } from '../model/scene.ts';
import * as builtIn from '../scenes/index.ts';

export const scenes: Readonly<Record<string, Scene>> = builtIn;

export const SCENE = choice([...new Set(['swarm', ...Object.keys(scenes)])], { default: 'swarm' });
