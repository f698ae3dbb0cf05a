// The colour of an asteroid's ground, on screen and in exports.
import package::lib::frame::frame;
import package::lib::palette::{onRamp, ramp};
import package::scenes::planet::asteroid::materials::{Material, materialOf, toneColour};
import package::scenes::planet::style::style;

// A palette is made for light on black, and is too bright for ground.
const PALETTE_ALBEDO = 0.45;

fn chosenMaterial() -> Material {
  if frame.isPaletteChosen == 0u {
    return materialOf(style.material);
  }
  let colours = ramp();
  return Material(
    PALETTE_ALBEDO * onRamp(colours, -1.0),
    PALETTE_ALBEDO * onRamp(colours, 0.0),
    PALETTE_ALBEDO * onRamp(colours, 1.0),
  );
}

// High ground is lighter. `height` is roughly within ±1.
fn heightShade(height: f32) -> f32 {
  return 1.0 + 0.45 * clamp(height, -1.0, 1.0);
}

fn asteroidColour(height: f32, tone: f32) -> vec3f {
  return toneColour(chosenMaterial(), tone) * heightShade(height);
}
