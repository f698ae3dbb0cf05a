// How the planet is shown. None of it changes the mesh.
struct Style {
  // The height that counts as 1 when colouring.
  heightScale: f32,
  sea: vec3f,
  // One of the four constants below.
  colouring: u32,
  isFaceted: u32,
  isLit: u32,
  isWireframe: u32,
  // How far an earth's climate is from ours, within ±1.
  warmth: f32,
  rainfall: f32,
  // An asteroid's, for materials.wgsl.
  material: u32,
  stretch: vec3f,
}

var<uniform> style: Style;

const BY_VERTEX = 0u;
const SOLID = 1u;
const BY_TRIANGLE = 2u;
const BY_NORMAL = 3u;
