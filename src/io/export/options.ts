import { integer, number } from '../../model/params.ts';

export const SIDE = integer({ default: 1920, min: 1, max: 8192 });
export const SECONDS = number({ default: 5, min: 0.01, max: 600 });
export const FPS = number({ default: 60, min: 1, max: 240 });
