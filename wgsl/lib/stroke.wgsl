import package::lib::frame::{frame, nudge, toClip};

// A vertex of a line `width` CSS pixels wide that passes `position` along `tangent`. `side` is -1 or 1.
fn strokeEdge(position: vec3f, tangent: vec3f, side: f32, width: f32) -> vec4f {
  let clip = toClip(position);
  let change = frame.viewProjection * vec4f(tangent, 0.0);
  let heading = (change.xy - clip.xy / clip.w * change.w) * frame.size;
  let across = vec2f(-heading.y, heading.x) * inverseSqrt(dot(heading, heading) + 1e-12);
  return nudge(clip, across * side * 0.5 * width);
}
