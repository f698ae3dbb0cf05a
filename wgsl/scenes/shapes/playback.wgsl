// Where the markers are between the shapes. `playback.ts` works out the same, for the camera.
import package::lib::frame::now;
import package::lib::time::{Time, secondsBetween};
import package::scenes::shapes::settings::shapes;

// Trails and the shutter ask for times a little before the frame's.
fn stepAt(time: Time) -> f32 {
  let step = shapes.step - secondsBetween(time, now()) * shapes.stepsPerSecond;
  return max(step - f32(shapes.length) * floor(step / f32(shapes.length)), 0.0);
}

fn morphAt(step: f32) -> f32 {
  let byClock = floor(step) + saturate((fract(step) - shapes.holdShare) / (1.0 - shapes.holdShare));
  return select(shapes.morph, byClock, shapes.morph < 0.0);
}
