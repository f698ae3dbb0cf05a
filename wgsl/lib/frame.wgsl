import package::lib::time::Time;

// The most colours in a palette.
const MOST_COLOURS = 16;

// What the renderer tells every shader. Places are in the coordinates of the shader's own layer.
struct Frame {
  // Depth runs from 0 at the near plane to 1 at the far one.
  viewProjection: mat4x4f,
  eye: vec3f,
  // Device pixels to a CSS pixel.
  pixelRatio: f32,
  // In device pixels.
  size: vec2f,
  seconds: u32,
  ticks: u32,
  // -1 if the camera or the layer's transform mirrors the picture, and otherwise 1.
  handedness: f32,
  // Linear colours, for `lib::palette`. The spectrum has a size of 0.
  palette: array<vec4f, MOST_COLOURS>,
  ramp: array<vec4f, 3>,
  paletteSize: f32,
  isPaletteList: u32,
  // Whether the look asks for it, and it is not the picture's own.
  isPaletteChosen: u32,
  // Whether each marker of this cloud shows as pure red, green or blue, so that only many together have a true colour.
  isColourPicked: u32,
  // For draws that follow the look. `exposure` is a factor.
  isInk: u32,
  exposure: f32,
  bloom: f32,
}

var<uniform> frame: Frame;

fn now() -> Time {
  return Time(frame.seconds, frame.ticks);
}

fn toClip(position: vec3f) -> vec4f {
  return frame.viewProjection * vec4f(position, 1.0);
}

// Moves a clip-space position across the screen by CSS pixels, Y up.
fn nudge(clip: vec4f, pixels: vec2f) -> vec4f {
  return vec4f(clip.xy + pixels * frame.pixelRatio * 2.0 / frame.size * clip.w, clip.zw);
}

// The direction from the eye through a point of the picture, which spans -1 to 1. Not a unit vector.
fn rayThrough(at: vec2f) -> vec3f {
  let rows = transpose(frame.viewProjection);
  // It lies in the plane of that point's row, and in that of its column.
  return frame.handedness * cross(rows[1].xyz - at.y * rows[3].xyz, rows[0].xyz - at.x * rows[3].xyz);
}

// The width of a CSS pixel at a point, in world units.
fn pixelAt(position: vec3f) -> f32 {
  return 2.0 * frame.pixelRatio * toClip(position).w / (frame.size.y * length(transpose(frame.viewProjection)[1].xyz));
}
