// The floor: a pool of light with the toroids' shadow and reflection in it. The pool is white and the
// shadow black, so a dark page shows the one and a white page the other. All is soft, so rays start at vertices.
import package::lib::colour::dither;
import package::lib::frame::{frame, toClip};
import package::lib::quad::quadCorner;
import package::scenes::toroid::studio::{KEY, cameraAxes, develop, stage};
import package::scenes::toroid::surroundings::surroundingsAt;

// The floor's radius, in radii of the subject.
const SIZE = 1.9;
// Quads along each side.
const QUADS = 64u;
const LAMP_SPREAD = 0.22;
const UP = vec3f(0.0, 1.0, 0.0);

struct Varyings {
  @builtin(position) clip: vec4f,
  // From the centre, in radii of the floor.
  @location(0) offset: vec2f,
  @location(1) shadow: f32,
  // In display values, premultiplied.
  @location(2) reflection: vec4f,
  @location(3) onScreen: vec3f,
}

fn vertex(quad: u32, corner: u32) -> Varyings {
  let even = vec2f(vec2u(quad % QUADS, quad / QUADS) + quadCorner(corner)) * (2.0 / f32(QUADS)) - 1.0;
  // Quads are smallest in the middle, where the shadow is sharpest.
  let offset = even * (0.5 + 0.5 * even * even);
  let position = vec3f(stage.centre.x, stage.ground, stage.centre.z) + SIZE * stage.radius * vec3f(offset.x, 0.0, offset.y);
  // The lamp leans the key light's way, but stays overhead, so the shadow stays in the pool.
  let toLamp = normalize(cameraAxes() * KEY * vec3f(0.6, 0.0, 0.6) + UP);
  let around = surroundingsAt(position, UP, vec4f(toLamp, LAMP_SPREAD));
  let shadow = 1.0 - around.sky.w * mix(around.lit, 1.0, 0.5);
  let covered = 1.0 - around.mirror.w;
  let reflection = covered * vec4f(develop(around.mirror.rgb / max(covered, 1e-3)), 1.0);
  let clip = toClip(position);
  return Varyings(clip, offset, shadow, reflection, clip.xyw);
}

fn fragment(in: Varyings) -> vec4f {
  // It fades as the camera comes down to it, and toward the picture's edges, which a page must not show.
  let fromAbove = smoothstep(0.0, 0.1, (frame.eye.y - stage.ground) / max(distance(frame.eye, stage.centre), 1e-6));
  let onScreen = in.onScreen.xy / in.onScreen.z;
  let inset = saturate(1.0 - onScreen * onScreen * onScreen * onScreen);
  let strength = fromAbove * smoothstep(0.0, 0.8, inset.x * inset.y);
  let inward = saturate(1.0 - dot(in.offset, in.offset));
  let middle = strength * inward * inward * inward;

  let shadow = 0.62 * strength * smoothstep(0.0, 0.8, inward) * saturate(in.shadow);
  // A vignette keeps the pool round where the picture crops it.
  let pool = 0.33 * middle * saturate(1.0 - 0.6 * dot(onScreen, onScreen)) * saturate(1.0 - in.shadow);
  let light = pool + dither(in.clip.xy) * min(pool, 1.0 / 255.0);
  let reflection = 0.36 * middle * middle * saturate(in.reflection);
  return reflection + (1.0 - reflection.a) * vec4f(vec3f(light), light + (1.0 - light) * shadow);
}
