// What an asteroid is made of.

// Linear colours: two kinds of dust that mottle the body, and what lies under them.
struct Material {
  dark: vec3f,
  light: vec3f,
  fresh: vec3f,
}

// In the order of the parameter `material`.
fn materialOf(number: u32) -> Material {
  switch number {
    case 1u: { return Material(vec3f(0.105, 0.107, 0.115), vec3f(0.24, 0.235, 0.225), vec3f(0.55, 0.55, 0.55)); }
    case 2u: { return Material(vec3f(0.03, 0.031, 0.036), vec3f(0.065, 0.065, 0.068), vec3f(0.14, 0.15, 0.17)); }
    case 3u: { return Material(vec3f(0.22, 0.29, 0.37), vec3f(0.42, 0.47, 0.52), vec3f(0.62, 0.76, 0.88)); }
    case 4u: { return Material(vec3f(0.06, 0.066, 0.085), vec3f(0.19, 0.165, 0.14), vec3f(0.36, 0.39, 0.45)); }
    case 5u: { return Material(vec3f(0.085, 0.036, 0.026), vec3f(0.26, 0.105, 0.052), vec3f(0.5, 0.36, 0.27)); }
    case 6u: { return Material(vec3f(0.15, 0.105, 0.068), vec3f(0.29, 0.22, 0.145), vec3f(0.5, 0.46, 0.39)); }
    default: { return Material(vec3f(0.06, 0.062, 0.072), vec3f(0.2, 0.165, 0.13), vec3f(0.4, 0.38, 0.35)); }
  }
}

// One number for the colour of the ground. Dust is within about ±1, and fresh ground goes up to 2.
fn toneOf(mottle: f32, cavity: f32, ejecta: f32) -> f32 {
  return mix(mottle - 0.3 * cavity, 2.0, ejecta);
}

fn toneColour(material: Material, tone: f32) -> vec3f {
  let dust = mix(material.dark, material.light, smoothstep(-0.45, 0.45, tone));
  return mix(dust, material.fresh, smoothstep(0.6, 2.0, tone));
}
