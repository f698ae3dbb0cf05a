// A marker's colour. With RECOLOURED its shader knows nothing of palettes, so one that the look asks for is put on here.
import package::lib::frame::{frame, toClip};
import package::lib::marker::Marker;
import package::lib::palette::{choose, listedColour, palette};

fn markerColour(marker: Marker) -> vec3f {
  @if(RECOLOURED) {
    if frame.isPaletteChosen != 0u {
      return recoloured(marker);
    }
    return withinRange(marker.colour);
  }
  @if(!RECOLOURED) return marker.colour;
}

// From cool colours to warm ones, and from black to white, which keeps the pattern that they made. A list's
// colours are not blended, since a whole cloud could fall between two.
@if(COLOURED)
fn recoloured(marker: Marker) -> vec3f {
  let colour = withinRange(marker.colour);
  let most = max(colour.r, max(colour.g, colour.b));
  let grey = (min(colour.r, min(colour.g, colour.b)) + 1e-9) / (most + 1e-9);
  let warmth = (colour.r - colour.b) / (colour.r + colour.g + colour.b + 1e-9);
  let t = saturate(0.5 + 0.8 * warmth + grey * (sqrt(most) - 0.5));
  // Ink is wanted in just the colours that were asked for.
  let lightness = select(most, 1.0, frame.isInk != 0u);
  return lightness * choose(listedColour(t * frame.paletteSize), 2.0 * t - 1.0, 0.66 - 0.62 * t);
}

// Across the picture, since colours by marker would average to mud.
@if(!COLOURED)
fn recoloured(marker: Marker) -> vec3f {
  let clip = toClip(marker.position);
  return palette(0.5 + 0.6 * clip.x / clip.w * max(frame.size.x / frame.size.y, 1.0));
}

// The same hue, with each channel from 0 to 1.
fn withinRange(colour: vec3f) -> vec3f {
  return max(colour, vec3f(0.0)) / max(max(colour.r, 1.0), max(colour.g, colour.b));
}
