export type { Path, Point } from './curves/path.ts';
export type { EngineEvents } from './engine/dom/player.ts';
export {
  createEngine,
  type DeviceInfo,
  type Engine,
  type EngineOptions,
  type Stats,
} from './engine/engine.ts';
export type { CloudShaders, Shader } from './gpu/shader.ts';
export type { ExportFormat, ExportOptions } from './io/export/source.ts';
export { parsePath } from './io/parse-path.ts';
export { type Camera, framing, orbiting, type Pose, type Rig } from './model/camera.ts';
export type { Cloud } from './model/cloud.ts';
export type { Orbit } from './model/orbit.ts';
export { choice, integer, number, toggle } from './model/params.ts';
export type { Draw, Picture, Reader, Table } from './model/picture.ts';
export { defineScene, type Scene } from './model/scene.ts';
export type { BackendChoice } from './render/connection.ts';
