// All that only a cloud with a trail or with curves needs. It is loaded on first use.
export { drawingCurves } from './curves.ts';
export { Trails } from './trails.ts';
