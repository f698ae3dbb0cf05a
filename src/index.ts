export { type Bounds, measureBounds } from './curves/bounds.ts';
export { type Computation, isPause } from './curves/computation.ts';
export { type Curve, sampleCurve, type Vector } from './curves/curve.ts';
export { checkPath, type Path, type Point } from './curves/path.ts';
export { distanceBetween, flatten } from './curves/vectors.ts';
export { createEngine, type EngineOptions } from './engine/create-engine.ts';
export type { Engine, EngineEvents } from './engine/engine.ts';
export type { CloudShaders, CurveShaders, Shader } from './gpu/shader.ts';
export { createShape } from './io/create-shape.ts';
export type { ExportFormat } from './io/export/formats.ts';
export type { ExportOptions } from './io/export/options.ts';
export { parsePath } from './io/parse-path.ts';
export { parseTracks, previewTracks } from './io/parse-tracks.ts';
export { loadFont, textShape } from './io/shapes/flat/text.ts';
export type { ShapeSource } from './io/shapes/source.ts';
export { AmbiguousTracksError } from './io/tracks/ambiguous.ts';
export type {
  ParsedTracks,
  TrackChoices,
  TrackFiles,
  TrackOptions,
  TrackPreview,
  TrackQuestion,
} from './io/tracks/options.ts';
export {
  type Camera,
  FIELD_OF_VIEW,
  fittingDistance,
  framing,
  halfAngleTangent,
  NEAR_PLANE,
  orbiting,
  type Pose,
  type Rig,
} from './model/camera.ts';
export { CLOUD, type Cloud, type Curves, cloudLimits, limitCount } from './model/cloud.ts';
export { createData, type Data, listSize } from './model/data.ts';
export type { Details, Route, Telemetry } from './model/details.ts';
export type { Look } from './model/look.ts';
export { DEFAULT_ORBIT, ORBIT, type Orbit, orbitAxes, RADIANS, turned } from './model/orbit.ts';
export type { OutsideCamera } from './model/outside-camera.ts';
export type { Context2D, LoadOverlay, OverlayColours, OverlayView } from './model/overlay.ts';
export type { Palette } from './model/palette.ts';
export {
  choice,
  clamp,
  integer,
  type NumberParam,
  type NumberRange,
  number,
  object,
  optional,
  path,
  text,
  toggle,
  type Value,
  type Values,
} from './model/params.ts';
export type { Count, Draw, Layer, Picture, Sight, Touch, Uniforms } from './model/picture.ts';
export {
  type Geometry,
  type Mesh,
  type MeshLevel,
  meshReaders,
  partReaders,
  type Reader,
} from './model/readers.ts';
export { type Drag, defineScene, type Scene, type Shortcut } from './model/scene.ts';
export type { Shape } from './model/shape.ts';
export { toLinear, toSrgb } from './model/srgb.ts';
export type { Table, Tables } from './model/table.ts';
export { runInSlices, runWhole } from './model/tasks.ts';
export { type Column, checkTracks, type Tracks } from './model/tracks.ts';
export type { CameraRules, Gesture, HeldKey } from './model/views.ts';
export type { BackendChoice } from './render/connection.ts';
export { createRenderer, type RendererOptions } from './render/create-renderer.ts';
export type { DeviceInfo } from './render/device.ts';
export type { Renderer, RendererEvents, Stats } from './render/renderer.ts';
