// Where the body is seen from in this frame. Shaders work in the body's own axes, and count places from the eye.
import package::lib::frame::toClip;
import package::scenes::planet::fixed::fromFixed;

struct Viewpoint {
  // Turns the body's axes to the picture's.
  toWorld: mat4x4f,
  // From the body's centre. Use `fromEye` for anything that needs more than seven digits.
  eye: vec3f,
  // The eye's height over the sea, or over a radius of 1 where there is none.
  altitude: f32,
  toSun: vec3f,
  // The share of heights over `datum` that is shown. It is 1 from close by.
  relief: f32,
  // The eye before the body is stretched, as a place of fixed.wgsl and what is left over.
  anchor: vec3i,
  datum: f32,
  pastAnchor: vec3f,
  // A factor for each axis, which makes a body long.
  stretch: vec3f,
}

var<uniform> viewpoint: Viewpoint;

// The way from the eye to a place that is moved by `lift`.
fn fromEye(place: vec3i, lift: vec3f) -> vec3f {
  return (fromFixed(place - viewpoint.anchor) - viewpoint.pastAnchor + lift) * viewpoint.stretch;
}

fn toWorld(direction: vec3f) -> vec3f {
  return (viewpoint.toWorld * vec4f(direction, 0.0)).xyz;
}

fn toBody(direction: vec3f) -> vec3f {
  return (vec4f(direction, 0.0) * viewpoint.toWorld).xyz;
}

// The picture's origin is the eye.
fn clipAt(offset: vec3f) -> vec4f {
  return toClip(toWorld(offset));
}
