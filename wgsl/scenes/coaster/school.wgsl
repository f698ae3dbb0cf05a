// Where fish swim. Each school goes round a level lane on a Catmull-Rom spline, and each fish on its own spline
// round that. `lanes.ts` finds clear water for the lanes, by the limits that are set here.
import package::lib::hash::{childKey, inCube, unitFloat};
import package::lib::sphere::onCircle;
import package::lib::spline::{ControlPoints, catmullRom};
import package::lib::transform::scaledBy;

struct Shoal {
  // For each school: the centre of its lane, and its radius.
  lanes: array<vec4f, SCHOOLS>,
  seed: u32,
  // Time, in segments of the splines.
  segment: u32,
  t: f32,
  // The half width and half height of a school, in metres.
  spread: vec2f,
}

var<uniform> shoal: Shoal;

const SCHOOLS = 12u;
// The most that chance moves a control point along each level axis, and up or down.
const WANDER = 1.2;
const BOB = 0.7;
// No part of the largest fish is further from its middle.
const FISH_REACH = 1.35;

// Eight control points make a lap, so a fish is always moving on.
fn controlPoint(radius: f32, schoolKey: u32, fishKey: u32, k: u32) -> vec3f {
  let around = onCircle(f32(k % 8u) * 0.25 - 1.0) * radius * vec2f(1.0, select(1.0, -1.0, schoolKey > 0x80000000u));
  let chance = mix(inCube(childKey(schoolKey, k)), inCube(childKey(fishKey, k)), 0.4);
  return vec3f(around.x, 0.0, around.y) + chance * vec3f(WANDER, BOB, WANDER);
}

fn fishNode(school: u32, schoolKey: u32, fishKey: u32) -> mat4x4f {
  let lane = shoal.lanes[school];
  let at = shoal.t + 0.8 * unitFloat(fishKey << 8u);
  let k = shoal.segment + u32(at) + (schoolKey >> 8u);
  let points = ControlPoints(
    controlPoint(lane.w, schoolKey, fishKey, k),
    controlPoint(lane.w, schoolKey, fishKey, k + 1u),
    controlPoint(lane.w, schoolKey, fishKey, k + 2u),
    controlPoint(lane.w, schoolKey, fishKey, k + 3u),
  );
  let onLane = catmullRom(points, fract(at));
  let forward = normalize(catmullRom(points, fract(at) + 0.05) - onLane + vec3f(0.0, 0.0, 1e-6));
  let side = normalize(vec3f(forward.z + 1e-6, 0.0, -forward.x));
  // Its post in the school, within the unit ball.
  let post = inCube(fishKey);
  let position = lane.xyz + onLane + post * inverseSqrt(dot(post, post) + 0.3) * shoal.spread.xyx;
  let pose = mat4x4f(vec4f(side, 0.0), vec4f(cross(forward, side), 0.0), vec4f(forward, 0.0), vec4f(position, 1.0));
  return pose * scaledBy(vec3f((0.8 + 0.8 * unitFloat(schoolKey << 12u)) * (0.85 + 0.3 * unitFloat(fishKey << 16u))));
}
