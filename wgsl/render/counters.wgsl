@if(WEBGPU)
var<storage> counters: array<u32>;

@if(WEBGPU)
fn countsAt(pixel: vec2i, width: i32) -> vec3u {
  let counter = 3 * (pixel.y * width + pixel.x);
  return vec3u(counters[counter], counters[counter + 1], counters[counter + 2]);
}

@if(!WEBGPU)
var counters: texture_2d<u32>;

@if(!WEBGPU)
fn countsAt(pixel: vec2i, width: i32) -> vec3u {
  return textureLoad(counters, pixel, 0).rgb;
}
