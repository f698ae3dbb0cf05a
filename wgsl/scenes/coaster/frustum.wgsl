import package::lib::frame::{frame, toClip};

// Whether a ball is wholly outside the picture, so that the vertices in it need no working out.
fn isOutOfSight(centre: vec3f, radius: f32) -> bool {
  let clip = toClip(centre);
  let rows = transpose(frame.viewProjection);
  let slack = radius * vec2f(length(rows[0].xyz + rows[3].xyz), length(rows[1].xyz + rows[3].xyz));
  let otherSlack = radius * vec2f(length(rows[0].xyz - rows[3].xyz), length(rows[1].xyz - rows[3].xyz));
  return any(-clip.xy - clip.w > slack) || any(clip.xy - clip.w > otherSlack);
}
