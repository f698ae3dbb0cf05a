// What colour a sample has, and whether the filter lets it through.
import package::lib::hash::goldenFloat;
import package::lib::palette::{palette, swatch};
import package::scenes::tracks::piece::cellOf;

// A sample's paint is a label's number, or a place on the ramp up to RAMP_END, with these flags.
const RAMP_END = 65535u;
const MISSING = 0x40000000u;
const HIDDEN = 0x80000000u;
const NO_VALUE = vec3f(0.2, 0.21, 0.24);

struct Colouring {
  // Without paints, nothing is hidden.
  hasPaints: u32,
  isByTrack: u32,
  // How many labels or tracks have a swatch each. At 0 the palette is a ramp.
  swatches: u32,
  // Whether a value changes on the way to the next sample, and not at it.
  blends: u32,
  // Less than 1 for the tracks round a selected one.
  emphasis: f32,
}

var<uniform> colouring: Colouring;

// Four samples to a record.
var paints: texture_2d<u32>;

// What `colourAlong` gives when there are no paints and no swatches.
fn crowdColour(track: u32) -> vec3f {
  return palette(goldenFloat(track));
}

// The paints of a piece's two samples.
fn paintsAt(start: u32, end: u32) -> vec2u {
  if colouring.hasPaints == 0u {
    return vec2u(0u);
  }
  return vec2u(textureLoad(paints, cellOf(start / 4u), 0)[start % 4u], textureLoad(paints, cellOf(end / 4u), 0)[end % 4u]);
}

fn isHidden(pair: vec2u) -> bool {
  return (pair.x & HIDDEN) != 0u;
}

fn colourAlong(track: u32, pair: vec2u, along: f32) -> vec3f {
  let values = pair & vec2u(MISSING - 1u);
  let isByTrack = colouring.isByTrack != 0u;
  var colour: vec3f;
  if colouring.swatches > 0u {
    colour = swatch(select(values.x, track, isByTrack), colouring.swatches, 0.0);
  } else {
    let blend = along * f32(colouring.blends != 0u && (pair.y & MISSING) == 0u);
    colour = palette(select(mix(f32(values.x), f32(values.y), blend) / f32(RAMP_END), goldenFloat(track), isByTrack));
  }
  return select(colour, NO_VALUE, (pair.x & MISSING) != 0u);
}
