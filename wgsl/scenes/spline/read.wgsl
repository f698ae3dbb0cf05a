// Part n of record i is the position of mark n + i, so a reader's `firstPart` picks its marks.
// With VELOCITY it is the velocity there.
import package::scenes::spline::marks::{markParameter, markPosition};
import package::scenes::spline::spline::{spline, velocityAt};

fn record(index: u32, part: u32) -> vec4f {
  @if(VELOCITY) return vec4f(velocityAt(markParameter(part + index)), 0.0);
  @if(!VELOCITY) return vec4f(markPosition(part + index) + spline.origin, 0.0);
}
