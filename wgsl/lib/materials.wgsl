// Solid textures: they fill space, so no surface has a seam. They take derivatives, so call them where
// every pixel does. Colours are linear.
import package::lib::noise::{fractal, stripes};

fn pixelWidth(at: vec3f) -> f32 {
  return max(length(dpdx(at)), length(dpdy(at)));
}

fn marble(at: vec3f, octaves: u32, vein: vec3f) -> vec3f {
  let swirl = fractal(at, octaves, pixelWidth(at));
  let band = dot(at, vec3f(0.3, 0.38, 0.22)) + 0.85 * swirl;
  let width = fwidth(band);
  // A vein that is thinner than a pixel is widened and paled to match.
  let spread = max(width * 1.5, 0.05);
  let crack = saturate(1.0 - abs(fract(band) - 0.5) / min(spread, 0.5)) * 0.05 / spread;
  let cloud = stripes(band, width);
  let stone = mix(vec3f(0.86, 0.84, 0.8), vein, 0.5 * cloud * cloud * cloud * saturate(0.7 + swirl));
  return mix(stone, 0.25 * vein, 0.85 * crack);
}

// The trunk lies along X.
fn wood(at: vec3f, octaves: u32) -> vec3f {
  let stretched = at * vec3f(0.22, 1.0, 1.0);
  let pixel = pixelWidth(stretched);
  let ring = 2.6 * length(at.yz + vec2f(1.3, 2.4) + 0.2 * at.x) + 1.5 * fractal(stretched, octaves, pixel);
  let width = fwidth(ring);
  let late = 0.7 * stripes(ring, width) + 0.3 * stripes(2.0 * ring + 0.3, 2.0 * width);
  let fibres = fractal(at * vec3f(1.2, 22.0, 22.0), 2u, 22.0 * pixel);
  return mix(vec3f(0.5, 0.25, 0.085), vec3f(0.17, 0.06, 0.02), late * late) * (1.0 + 0.16 * fibres);
}
