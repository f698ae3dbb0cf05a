// How dust reflects the light of a sun, where there is no air.
import package::scenes::planet::viewpoint::viewpoint;

const SUNLIGHT = vec3f(1.85, 1.79, 1.7);
// Far more than there really is, so that the form of the dark side shows.
const STARLIGHT = vec3f(0.0075, 0.0085, 0.0115);
// The share of sunlight that comes back from the ground around.
const BOUNCE = 0.022;
// The share of Lommel and Seeliger's law, by which a full moon is as bright at its edge as in its middle. The rest
// is Lambert's.
const DUSTINESS = 0.35;

// The light that leaves ground of some colour toward the eye. `level` is the normal of level ground there, `sun` the
// share of sunlight that arrives, and `cavity` is 1 on a crater's floor.
fn reflected(colour: vec3f, normal: vec3f, level: vec3f, toEye: vec3f, sun: f32, cavity: f32) -> vec3f {
  let incidence = max(dot(normal, viewpoint.toSun), 0.0);
  let emergence = max(dot(normal, toEye), 0.0);
  let scattered = incidence * mix(1.0, 2.0 / (incidence + emergence + 0.25), DUSTINESS);
  // With the sun behind the eye, each grain hides its own shadow.
  let phase = dot(toEye, viewpoint.toSun);
  let surge = 0.92 + 0.08 * phase + 0.012 / (1.06 - phase);

  // Slopes that face away from the sun see the ground that it lights.
  let sunHeight = dot(level, viewpoint.toSun);
  let facingLit = saturate(0.4 + 0.5 * cavity - 0.9 * dot(normal - level, viewpoint.toSun));
  let bounced = BOUNCE * smoothstep(-0.12, 0.5, sunHeight) * facingLit;
  let fill = STARLIGHT * (0.25 + emergence * emergence + saturate(0.5 + 1.2 * dot(normal - level, vec3f(0.5, 0.8, 0.3))));
  // The eye would adapt to dark rock.
  let adapted = colour * inverseSqrt(dot(colour, vec3f(1.0 / 3.0)) + 1e-4);
  return colour * SUNLIGHT * (scattered * surge * sun) + adapted * (SUNLIGHT * bounced + fill);
}

// Bright ice keeps its detail.
fn shoulder(light: vec3f) -> vec3f {
  return light * inverseSqrt(1.0 + 0.8 * light * light);
}
