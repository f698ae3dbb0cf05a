// Shades every pixel of a target. The subject has `fn shade(pixel: vec2f) -> vec4f`.
import package::lib::quad::coverTarget;

@vertex
fn vertexMain(@builtin(vertex_index) vertex: u32) -> @builtin(position) vec4f {
  return coverTarget(vertex);
}

@fragment
fn fragmentMain(@builtin(position) position: vec4f) -> @location(0) vec4f {
  return subject::shade(position.xy);
}
