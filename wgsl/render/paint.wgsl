// A marker's colour. With RECOLOURED its shader knows nothing of palettes, so one that the look asks for is put on here.
import package::lib::frame::{frame, toClip};
import package::lib::marker::Marker;
import package::lib::palette::palette;

fn markerColour(marker: Marker) -> vec3f {
  @if(RECOLOURED) {
    if frame.isPaletteChosen != 0u {
      return palette(placeInPalette(marker));
    }
    return withinRange(max(marker.colour, vec3f(0.0)));
  }
  @if(!RECOLOURED) return marker.colour;
}

// From cool colours to warm ones, which keeps the pattern that they made.
@if(COLOURED)
fn placeInPalette(marker: Marker) -> f32 {
  let colour = marker.colour;
  return 0.5 + 0.8 * (colour.r - colour.b) / (colour.r + colour.g + colour.b + 1e-9);
}

// Across the picture, since colours by marker would average to mud.
@if(!COLOURED)
fn placeInPalette(marker: Marker) -> f32 {
  let clip = toClip(marker.position);
  return 0.5 + 0.6 * clip.x / clip.w * max(frame.size.x / frame.size.y, 1.0);
}

// The same hue, with no channel over 1.
fn withinRange(colour: vec3f) -> vec3f {
  return colour / max(max(colour.r, 1.0), max(colour.g, colour.b));
}
