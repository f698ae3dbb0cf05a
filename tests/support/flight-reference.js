// The first flight of the scene `shapes` in float64, for a marker with no handles, carried by the current itself and
// not by a linear map of it.
const TAU = 2 * Math.PI;

function eddy([x, y, z], [middleX, middleY], radius, turns) {
  const distance = Math.hypot(x - middleX, y - middleY);
  const angle = Math.atan2(y - middleY, x - middleX) + (TAU * turns) / (1 + (distance / radius) ** 2) ** 2;
  return [middleX + distance * Math.cos(angle), middleY + distance * Math.sin(angle), z];
}

/** `t` is the marker's own progress. */
export function flightAt(start, end, t, swirl) {
  const strength = swirl * 4 * t * (1 - t);
  let [x, y, z] = start.map((from, axis) => from + t * (end[axis] - from));
  x *= 1 - 0.15 * strength;
  y *= 1 + 0.3 * strength;
  z += 0.2 * strength * Math.sin(TAU * (0.5 * x + 0.9 * y + 0.7 * t));
  y += 0.08 * strength * Math.sin(TAU * (0.6 * x + 0.2 * z - 0.6 * t));
  const [a, b] = [Math.cos, Math.sin].map((wave) => -0.12 * wave(TAU * 0.8 * t));
  const left = eddy([x, y, z], [a - 0.5, b], 0.36, 0.95 * strength);
  const right = eddy(left, [0.5 - a, -b], 0.36, 0.85 * strength);
  return eddy(right, [b, a], 0.3, -0.8 * strength);
}

/** The left end leaves first. `radii` are those of the shape that it leaves. */
export function progressAt([x, y], [width, height], morph) {
  const delay = 0.175 * (1 + (x - y / 2) / (width + height / 2));
  const share = Math.min(Math.max((morph - delay) / 0.65, 0), 1);
  return share * share * (3 - 2 * share);
}
