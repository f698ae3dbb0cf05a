// With INK a pixel has four counters, and otherwise three.
@if(WEBGPU && INK)
var<storage> counters: array<vec4u>;

@if(WEBGPU && !INK)
var<storage> counters: array<u32>;

@if(!WEBGPU)
var counters: texture_2d<u32>;

fn countsAt(pixel: vec2i, width: i32) -> vec4u {
  let index = pixel.y * width + pixel.x;
  @if(WEBGPU && INK) return counters[index];
  @if(WEBGPU && !INK) return vec4u(counters[3 * index], counters[3 * index + 1], counters[3 * index + 2], 0u);
  @if(!WEBGPU) return textureLoad(counters, pixel, 0);
}
