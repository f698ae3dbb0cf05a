// The planet's air by brute force, in float64: short, even steps, and no closed forms.
import { dot, plus, scaled } from './reference.js';

const STEPS = 400;
const SUN = [1.55, 1.62, 1.75];
const GAS_DEPTH = [0.04, 0.11, 0.27];
const OZONE_DEPTH = [0.018, 0.026, 0.002];
const DIFFUSE = [0.21, 0.32, 0.54];
const BIG_RADIUS = 300;

/** At a height in scale heights, with the sine of the sun's elevation. */
export function sunlightReference(height, rise) {
  const radius = BIG_RADIUS + height;
  let gas = 0;
  for (let stride = 0.05, way = stride / 2; way < 200; way += stride, stride *= 1.02) {
    gas += stride * Math.exp(BIG_RADIUS - Math.sqrt(radius ** 2 + 2 * radius * rise * way + way ** 2));
  }
  const ozone = 1 / Math.hypot(Math.max(rise, 0), 0.1);
  return SUN.map((light, i) => light * Math.exp(-GAS_DEPTH[i] * gas - OZONE_DEPTH[i] * ozone));
}

/** What the air does to light that goes a `distance` along `ray`, from `start`. */
export function scatterReference(air, toSun, { start, ray, distance }) {
  const [through, added, halo] = [1, 0, 0].map((value) => [value, value, value]);
  const stride = distance / STEPS;
  const phase = 0.75 * (1 + dot(ray, toSun) ** 2);
  for (let step = 0.5; step < STEPS; step++) {
    const place = plus(start, scaled(ray, step * stride));
    const radius = Math.hypot(...place);
    const height = Math.max(radius - air.radius, 0) / air.scaleHeight;
    const rise = (air.sunHeightMap[0] * dot(place, toSun)) / radius + air.sunHeightMap[1];
    const sun = scaled(sunlightReference(height * (0.5 + 0.7 * height), rise), air.glow);
    const day = (0.6 + 0.4 * Math.max(rise, 0)) / (1 + Math.exp(14 * (0.03 - rise)));
    const mist = air.mist * Math.exp(-4 * height) * stride;
    for (let i = 0; i < 3; i++) {
      const gas = air.gas[i] * Math.exp(-height) * stride;
      const kept = Math.exp(-gas - mist);
      through[i] *= kept;
      added[i] = added[i] * kept + gas * phase * sun[i] + (gas + mist) * DIFFUSE[i] * day;
      halo[i] = halo[i] * kept + mist * sun[i];
    }
  }
  return { through, added, halo };
}
