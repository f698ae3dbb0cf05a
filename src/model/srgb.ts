// The sRGB transfer function and its inverse, for one channel from 0 to 1.

export function toLinear(srgb: number): number {
  return srgb <= 0.04045 ? srgb / 12.92 : ((srgb + 0.055) / 1.055) ** 2.4;
}

export function toSrgb(light: number): number {
  return light < 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055;
}
