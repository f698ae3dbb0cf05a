// A linear colour for a hue in turns: rose, amber, mint, azure, violet and round again.
fn spectrum(hue: f32) -> vec3f {
  let distance = abs(fract(hue - vec3f(0.04, 0.36, 0.66) + 0.5) - 0.5);
  let level = 1.0 - smoothstep(vec3f(0.0), vec3f(0.42, 0.36, 0.44), distance);
  return level * level * vec3f(1.0, 0.8, 1.0) + 0.012;
}

// Encodes linear light for the screen. Roots follow the sRGB curve closely, and need no `pow`.
fn toDisplay(light: vec3f) -> vec3f {
  let root = sqrt(saturate(light));
  return root * (1.138 - 0.138 * root);
}

// Even noise within ±0.5 for a pixel. Added to a display value as one level of 255, it hides the steps in a slow gradient.
fn dither(pixel: vec2f) -> f32 {
  return fract(dot(pixel, vec2f(0.7548777, 0.5698403))) - 0.5;
}

// The exact sRGB curve, for files, which other programs decode by it.
fn toSrgb(light: vec3f) -> vec3f {
  const KNEE = vec3f(0.0031308);
  return select(1.055 * pow(max(light, KNEE), vec3f(1.0 / 2.4)) - 0.055, 12.92 * light, light < KNEE);
}

fn fromSrgb(encoded: vec3f) -> vec3f {
  const KNEE = vec3f(0.04045);
  return select(pow((max(encoded, KNEE) + 0.055) / 1.055, vec3f(2.4)), encoded / 12.92, encoded < KNEE);
}
