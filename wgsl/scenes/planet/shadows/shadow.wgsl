// The shadows that the ground casts.
import package::scenes::planet::patches::ground::Ground;

// For each vertex. It is interpolated, and then given to `sunShare`.
fn shadowDepth(ground: Ground) -> f32 {
  return -1.0;
}

// For each pixel. 1 in full sun, and 0 in shadow.
fn sunShare(depth: f32) -> f32 {
  return 1.0 - smoothstep(-1.0, 1.0, depth);
}
