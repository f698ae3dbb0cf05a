// What the floor shares with the things that lie on it.
import package::lib::frame::frame;
import package::scenes::coaster::relief::{floorHeight, relief};
import package::scenes::coaster::sea::{BLUE_LIGHT, outsideShare};

const SAND = vec3f(0.74, 0.62, 0.42);
const SHADED_SAND = SAND * BLUE_LIGHT * 0.52;

// Where the floor is finest and the reef grows: under the eye, or from far off under the track.
fn focus() -> vec2f {
  return frame.eye.xz * (1.0 - outsideShare());
}

// From underneath the floor is left out, so that the track still shows.
fn isEyeBuried() -> bool {
  return frame.eye.y < relief.crest + relief.bankHeight && frame.eye.y < floorHeight(frame.eye.xz);
}
