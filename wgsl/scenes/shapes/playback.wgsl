// Where the markers are between the shapes. `playback.ts` works out the same, for the camera.
import package::lib::frame::now;
import package::lib::time::{Time, toSeconds};
import package::scenes::shapes::settings::shapes;

// Trails and the shutter ask for times a little before the frame's.
fn stepAt(time: Time) -> f32 {
  let present = now();
  let age = Time(present.seconds - time.seconds - u32(present.ticks < time.ticks), present.ticks - time.ticks);
  let step = shapes.step - toSeconds(age) * shapes.stepsPerSecond;
  return max(step - f32(shapes.length) * floor(step / f32(shapes.length)), 0.0);
}

fn morphAt(step: f32) -> f32 {
  let byClock = floor(step) + saturate((fract(step) - shapes.holdShare) / (1.0 - shapes.holdShare));
  return select(shapes.morph, byClock, shapes.morph < 0.0);
}
