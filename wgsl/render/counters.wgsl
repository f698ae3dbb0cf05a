// With INK a pixel has four counters, and otherwise three. On WebGL2 they are integers once they have been
// folded. Until then they are FLOATS, with the colours in channels or in PLANES. A picture of light can stand in for FLOATS.
@if(WEBGPU && !FLOATS && INK)
var<storage> counters: array<vec4u>;

@if(WEBGPU && !FLOATS && !INK)
var<storage> counters: array<u32>;

@if(!WEBGPU && !FLOATS)
var counters: texture_2d<u32>;

@if(FLOATS)
var counters: texture_2d<f32>;

@if(!FLOATS)
alias Counts = vec4u;

@if(FLOATS)
alias Counts = vec4f;

// `size` is that of the band.
fn countsAt(pixel: vec2i, size: vec2i) -> Counts {
  @if(WEBGPU && !FLOATS) let index = pixel.y * size.x + pixel.x;
  @if(WEBGPU && !FLOATS && INK) return counters[index];
  @if(WEBGPU && !FLOATS && !INK) return vec4u(counters[3 * index], counters[3 * index + 1], counters[3 * index + 2], 0u);
  @if((!WEBGPU || FLOATS) && !PLANES) return textureLoad(counters, pixel, 0);
  @if(PLANES) return vec4f(
    textureLoad(counters, pixel, 0).r,
    textureLoad(counters, pixel + vec2i(0, size.y), 0).r,
    textureLoad(counters, pixel + vec2i(0, 2 * size.y), 0).r,
    0.0,
  );
}
