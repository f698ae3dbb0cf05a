export type { Path, Point } from './curves/path.ts';
export type { Camera } from './engine/camera.ts';
export type { BackendChoice } from './engine/dom/connection.ts';
export type { EngineEvents } from './engine/dom/player.ts';
export type { DeviceInfo, Engine, EngineOptions, Stats } from './engine/engine.ts';
export { createEngine } from './engine/engine.ts';
export type { Orbit } from './engine/orbit.ts';
export type { Scene } from './engine/scene.ts';
export { parsePath } from './io/parse-path.ts';
