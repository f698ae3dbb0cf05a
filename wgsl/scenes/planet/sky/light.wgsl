// The light on an earth. `offset` is a place counted from the eye, in the body's axes. All light is linear.
import package::lib::colour::toDisplay;
import package::scenes::planet::viewpoint::viewpoint;

// What the air does to light on its way to the eye: `light * through + added`.
struct Haze {
  through: vec3f,
  added: vec3f,
}

// For each vertex.
fn hazeTo(offset: vec3f) -> Haze {
  return Haze(vec3f(1.0), vec3f(0.0));
}

// For each vertex. On a white surface that faces the sun, after the air and the planet's own shadow.
fn sunlightAt(offset: vec3f) -> vec3f {
  return vec3f(1.25, 1.17, 1.05) * smoothstep(-0.1, 0.05, dot(normalize(viewpoint.eye + offset), viewpoint.toSun));
}

// For each vertex. On a white surface that faces up, from all of the sky but the sun.
fn skylightAt(offset: vec3f) -> vec3f {
  return vec3f(0.06, 0.09, 0.15) * sunlightAt(offset) + 0.004;
}

// For each pixel. The sky that water mirrors in some direction, without the sun's disc.
fn skyToward(offset: vec3f, direction: vec3f) -> vec3f {
  return 3.0 * skylightAt(offset);
}

// For each pixel. The share of sunlight that passes the clouds.
fn cloudShadow(offset: vec3f) -> f32 {
  return 1.0;
}

// From light to what a fragment returns.
fn expose(light: vec3f) -> vec3f {
  return toDisplay(light);
}
