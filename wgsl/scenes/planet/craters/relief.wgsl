// What craters add to a vertex's relief. Its mottle becomes a tone, and its marks hold their lift and their cavity.
import package::scenes::planet::asteroid::materials::toneOf;
import package::scenes::planet::craters::field::dentAt;
import package::scenes::planet::fixed::{FIXED_ONE, fromFixed};
import package::scenes::planet::patches::relief::{Relief, packRelief, unpackRelief};

// One mark has too few digits for a lift, so a second holds what is left over, times this.
const LEFTOVER_SCALE = 16384.0;

// `place` is where the vertex is before the craters.
fn withCraters(hills: Relief, place: vec4i, level: u32) -> Relief {
  let dent = dentAt(place.xyz, level);
  let up = normalize(fromFixed(place.xyz));
  // A step along the ground also goes up the hills.
  let slope = hills.slope * (1.0 + dot(dent.slope, up)) + dent.slope * (f32(place.w) / FIXED_ONE);
  let rounded = unpackRelief(packRelief(Relief(slope, 0.0, vec4f(dent.lift)))).marks.x;
  let marks = vec4f(rounded, (dent.lift - rounded) * LEFTOVER_SCALE, dent.cavity, 0.0);
  return Relief(slope, toneOf(hills.mottle, dent.cavity, dent.ejecta), marks);
}

fn liftOf(relief: Relief) -> f32 {
  return relief.marks.x + relief.marks.y / LEFTOVER_SCALE;
}

fn cavityOf(relief: Relief) -> f32 {
  return relief.marks.z;
}
