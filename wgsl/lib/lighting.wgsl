import package::lib::colour::toDisplay;
import package::lib::frame::{frame, rayThrough};

// A glossy object under a warm key light and a cool sky, in display values.
fn studioLight(colour: vec3f, position: vec3f, normal: vec3f) -> vec4f {
  let toKey = normalize(vec3f(-0.35, 0.8, 0.55));
  let toEye = normalize(frame.eye - position);
  let key = vec3f(1.0, 0.95, 0.88) * max(dot(normal, toKey), 0.0);
  let sky = vec3f(0.16, 0.19, 0.28) * (1.0 + 0.5 * normal.y);
  let gloss = pow(max(dot(normal, normalize(toKey + toEye)), 1e-4), 48.0);
  let grazing = 1.0 - saturate(dot(normal, toEye));
  let rim = grazing * grazing * grazing;
  return vec4f(toDisplay(colour * (key + sky + 0.5 * rim) + 0.5 * gloss + 0.03 * rim), 1.0);
}

// A soft round lamp seen along `ray`. Its edge is never sharper than a pixel.
fn lamp(ray: vec3f, toward: vec3f, cosine: f32) -> f32 {
  let facing = dot(ray, normalize(toward));
  let edge = 0.35 * (1.0 - cosine) + fwidth(facing);
  return smoothstep(cosine - edge, cosine + edge, facing);
}

// A lacquered object in a photographer's studio, whose lamps move with the camera. In display values.
fn lacquer(colour: vec3f, position: vec3f, normal: vec3f) -> vec4f {
  let rows = transpose(frame.viewProjection);
  let toView = transpose(mat3x3f(normalize(rows[0].xyz), normalize(rows[1].xyz), -normalize(rayThrough(vec2f(0.0)))));
  let n = toView * normal;
  let toEye = toView * normalize(frame.eye - position);
  let mirrored = reflect(-toEye, n);

  const KEY = vec3f(-0.5, 0.68, 0.54);
  const RIM = vec3f(0.9, 0.2, -0.39);
  let diffuse = vec3f(1.0, 0.94, 0.86) * max(dot(n, KEY), 0.0) + vec3f(0.2, 0.26, 0.38) * max(dot(n, RIM), 0.0)
    + mix(vec3f(0.035, 0.03, 0.03), vec3f(0.13, 0.15, 0.2), 0.5 + 0.5 * n.y);
  let room = vec3f(14.0, 13.3, 12.2) * lamp(mirrored, KEY, 0.955) + vec3f(1.3, 1.7, 2.6) * lamp(mirrored, RIM, 0.88)
    + vec3f(0.35, 0.4, 0.5) * smoothstep(-0.1, 0.9, mirrored.y);
  let grazing = 1.0 - saturate(dot(n, toEye));
  let fresnel = 0.045 + 0.6 * grazing * grazing * grazing * grazing * grazing;
  let light = mix(colour * diffuse, room, fresnel);
  return vec4f(toDisplay(1.25 * light / (1.0 + 0.35 * light)), 1.0);
}
