import package::lib::time::Time;

// What the engine tells every shader.
struct Frame {
  viewProjection: mat4x4f,
  eye: vec3f,
  // Device pixels to a CSS pixel.
  pixelRatio: f32,
  // In device pixels.
  size: vec2f,
  seconds: u32,
  ticks: u32,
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
