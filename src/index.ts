export type { Path, Point } from './curves/path.ts';
export { type Camera, framing, orbiting, type Pose, type Rig } from './engine/camera.ts';
export type { Cloud } from './engine/cloud.ts';
export type { BackendChoice } from './engine/dom/connection.ts';
export type { EngineEvents } from './engine/dom/player.ts';
export {
  createEngine,
  type DeviceInfo,
  type Engine,
  type EngineOptions,
  type Stats,
} from './engine/engine.ts';
export type { ExportFormat, ExportOptions } from './engine/export.ts';
export type { Orbit } from './engine/orbit.ts';
export { choice, integer, number, toggle } from './engine/params.ts';
export type { Draw, Picture, Reader, Table } from './engine/picture.ts';
export { defineScene, type Scene } from './engine/scene.ts';
export type { CloudShaders, Shader } from './gpu/shader.ts';
export { parsePath } from './io/parse-path.ts';
