// Cuts cubic curves into lines. They come in chains, which share what they can. The subject has
// `fn chain(index: u32) -> Chain`, `fn drawnCurves(chain: Chain) -> vec2u` and `fn curve(chain: Chain, number: u32) -> Curve`.
// On WebGPU each curve gets as many lines as it needs. On WebGL2 all get the same number.
import package::lib::curve::{Curve, bezierWeights};
import package::render::line::{End, Line};
import package::render::strokes::{addStroke, clipToStroke};
import package::render::splat::{clearness, cloud, project, shares};

// In pixels: how far a line may stray from its curve.
const TOLERANCE = 0.25;
const MOST_STEPS = 256.0;
// A dot has the light of this many pixels.
const DOT_LENGTH = 2.0;

// The chains of one dispatch or draw.
struct Curves {
  first: u32,
  // The share of a whole marker that a pixel's length adds.
  weight: f32,
  // The most curves in a chain, and the lines of each.
  @if(!WEBGPU) longest: u32,
  @if(!WEBGPU) steps: u32,
}

var<uniform> curves: Curves;

struct Projected {
  clip: mat4x4f,
  startLight: vec4f,
  endLight: vec4f,
  isDot: bool,
  isDrawn: bool,
}

fn curveLight(paint: vec4f, w: f32) -> vec4f {
  return shares(saturate(paint.rgb)) * (saturate(paint.a) * curves.weight * clearness(cloud.haze, w));
}

fn projectCurve(curve: Curve) -> Projected {
  let p = curve.points;
  let rows = cloud.rows;
  let clip = mat4x4f(project(rows, p[0]), project(rows, p[1]), project(rows, p[2]), project(rows, p[3]));
  let isDrawn = curve.startPaint.a + curve.endPaint.a > 0.0;
  return Projected(clip, curveLight(curve.startPaint, clip[0].w), curveLight(curve.endPaint, clip[3].w), curve.isDot, isDrawn);
}

// How many lines to cut a curve into. It is 0 if all the control points are past one side of the view.
@if(WEBGPU)
fn countSteps(curve: Projected) -> f32 {
  let rows = transpose(curve.clip);
  let x = rows[0];
  let y = rows[1];
  let w = rows[3];
  let isOutside = all(x < -2.0 * w) | all(x > (cloud.width + 2.0) * w) | all(y < (cloud.top - 2.0) * w)
    | all(y > (cloud.bottom + 2.0) * w) | all(rows[2] > w);
  let across = secondDifferences(x / w);
  let down = secondDifferences(y / w);
  let bends = across * across + down * down;
  // Wang's bound. It says nothing of a curve that passes the camera.
  let needed = ceil(sqrt(0.75 / TOLERANCE * sqrt(max(bends.x, bends.y))));
  let steps = select(clamp(needed, 1.0, MOST_STEPS), MOST_STEPS, any(rows[2] > w));
  return select(0.0, steps, curve.isDrawn & !isOutside);
}

fn secondDifferences(values: vec4f) -> vec2f {
  return values.xy - 2.0 * values.yz + values.zw;
}

fn endAt(curve: Projected, t: f32) -> End {
  return End(curve.clip * bezierWeights(t), mix(curve.startLight, curve.endLight, t));
}

fn lineBetween(curve: Projected, start: End, end: End, steps: f32) -> Line {
  return Line(start, end, select(0.0, DOT_LENGTH / steps, curve.isDot), curve.isDrawn);
}

// Its loop tests at the end, since a software renderer runs the body of any other loop once too often.
@if(WEBGPU)
fn addChain(index: u32) {
  let chain = subject::chain(curves.first + index);
  let drawn = subject::drawnCurves(chain);
  var number = drawn.x;
  if number < drawn.y {
    loop {
      addCurve(projectCurve(subject::curve(chain, number)));
      continuing {
        number++;
        break if number >= drawn.y;
      }
    }
  }
}

@if(WEBGPU)
fn addCurve(curve: Projected) {
  let steps = countSteps(curve);
  var start = End(curve.clip[0], curve.startLight);
  var step = 1.0;
  if steps > 0.0 {
    loop {
      let end = endAt(curve, step / steps);
      addStroke(clipToStroke(lineBetween(curve, start, end, steps)));
      continuing {
        start = end;
        step += 1.0;
        break if step > steps;
      }
    }
  }
}

@if(!WEBGPU)
fn line(index: u32) -> Line {
  let item = index / curves.steps;
  let chain = item / curves.longest;
  let curve = projectCurve(subject::curve(subject::chain(curves.first + chain), item - chain * curves.longest));
  let step = f32(index - item * curves.steps);
  let steps = f32(curves.steps);
  return lineBetween(curve, endAt(curve, step / steps), endAt(curve, (step + 1.0) / steps), steps);
}
