// The corners of two counter-clockwise triangles that cover the unit square, for `corner` 0 to 5.
fn quadCorner(corner: u32) -> vec2u {
  return (vec2u(0x16u, 0x34u) >> vec2u(corner)) & vec2u(1u);
}

// One triangle that covers the whole target.
fn coverTarget(vertex: u32) -> vec4f {
  return vec4f(f32(vertex & 1u) * 4.0 - 1.0, f32(vertex >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}
