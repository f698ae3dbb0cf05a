// Shades every pixel of a target. The subject has `fn shade(pixel: vec2f) -> vec4f`.
// With TILED it also has `fn isDrawn(start: vec2f, end: vec2f) -> bool`, which picks tiles by their corners, from 0 to 1.
import package::lib::quad::{coverTarget, quadCorner};

@if(!TILED) @vertex
fn vertexMain(@builtin(vertex_index) vertex: u32) -> @builtin(position) vec4f {
  return coverTarget(vertex);
}

@if(TILED)
struct Tiles {
  grid: vec2u,
}

@if(TILED)
var<uniform> tiles: Tiles;

@if(TILED) @vertex
fn vertexMain(@builtin(vertex_index) vertex: u32) -> @builtin(position) vec4f {
  let tile = vec2u(vertex / 6u % tiles.grid.x, vertex / 6u / tiles.grid.x);
  let grid = vec2f(tiles.grid);
  // A tile that is left out has all its corners in one place.
  let corner = quadCorner(vertex % 6u) * u32(subject::isDrawn(vec2f(tile) / grid, vec2f(tile + 1u) / grid));
  return vec4f(vec2f(tile + corner) / grid * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0);
}

@fragment
fn fragmentMain(@builtin(position) position: vec4f) -> @location(0) vec4f {
  return subject::shade(position.xy);
}
