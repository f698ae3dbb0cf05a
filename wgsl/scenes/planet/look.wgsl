import package::scenes::planet::viewpoint::viewpoint;

// How the planet is shown. None of it changes the mesh.
struct Look {
  // The height that counts as 1 when colouring.
  relief: f32,
  // The radius at which the air begins, or 0 for none.
  air: f32,
  sea: vec3f,
  // One of the four constants below.
  colouring: u32,
  isFaceted: u32,
  isLit: u32,
  isWireframe: u32,
  // How far an earth's climate is from ours, within ±1.
  warmth: f32,
  rainfall: f32,
}

var<uniform> look: Look;

const BY_VERTEX = 0u;
const SOLID = 1u;
const BY_TRIANGLE = 2u;
const BY_NORMAL = 3u;

const SKY = vec3f(0.16, 0.4, 1.0);

// The colour of the air above a point: blue by day, amber at dusk and nothing at night.
fn airGlow(up: vec3f) -> vec3f {
  let sunHeight = select(1.0, dot(up, viewpoint.toSun), look.isLit != 0u);
  return mix(vec3f(0.9, 0.32, 0.12), SKY, smoothstep(-0.25, 0.2, sunHeight)) * smoothstep(-0.35, 0.45, sunHeight);
}
