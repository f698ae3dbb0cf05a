export type { Camera, Orbit } from './engine/camera.ts';
export type { BackendChoice } from './engine/dom/connection.ts';
export type { DeviceInfo, Engine, EngineEvents, EngineOptions, Stats } from './engine/engine.ts';
export { createEngine } from './engine/engine.ts';
export type { Scene } from './engine/scene.ts';
