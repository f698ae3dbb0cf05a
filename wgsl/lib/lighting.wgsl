import package::lib::colour::toDisplay;
import package::lib::frame::frame;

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
