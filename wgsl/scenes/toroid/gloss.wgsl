// The material: a matt colour under a coat of clear lacquer.
import package::lib::frame::frame;
import package::scenes::toroid::finish::{PLAIN, finish};
import package::scenes::toroid::studio::{cameraAxes, develop, fillLight, keyFalloff, keyLight, keySheen, studioAlong};
import package::scenes::toroid::surroundings::Surroundings;

// The least blur of a lamp's reflection, in radians.
const ROUGHNESS = 0.03;
// The share of light that the lacquer mirrors when it is seen head on.
const REFLECTANCE = 0.055;

// In display values. Only for fragments, since it takes derivatives.
fn lacquered(colour: vec3f, position: vec3f, worldNormal: vec3f, around: Surroundings) -> vec3f {
  let axes = cameraAxes();
  let normal = worldNormal * axes;
  let toEye = normalize(frame.eye - position) * axes;
  let mirrored = reflect(-toEye, normal);

  // Light that has bounced off the link's own colour keeps its shade from going grey.
  let ambient = fillLight(normal) * around.sky.w * (1.0 + 0.9 * colour) + 0.06 * around.sky.rgb;
  // A flat face of one colour needs a gradient to look solid. Wood and marble have their grain for that.
  let falloff = select(1.0, keyFalloff(position), finish.kind == PLAIN);
  let key = keyLight(normal) * falloff * around.lit * mix(around.sky.w, 1.0, 0.35);
  let matt = colour * (key + ambient) + key * keySheen(mirrored) * (0.02 + 0.45 * colour);

  // No reflection is sharper than a pixel.
  let blur = min(ROUGHNESS + 0.7 * length(fwidth(mirrored)), 0.6);
  // Where links come close, the one that is reflected is in the shade too.
  let reflection = around.mirror.w * around.mirror.w * studioAlong(mirrored, blur) + 1.3 * around.sky.w * around.sky.w * around.mirror.rgb;
  let grazing = 1.0 - saturate(dot(normal, toEye));
  let fresnel = REFLECTANCE + 0.6 * grazing * grazing * grazing * grazing * grazing;
  return develop(mix(matt, reflection, fresnel));
}
