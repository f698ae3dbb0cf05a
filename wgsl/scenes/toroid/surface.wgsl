// Draws one toroid. The normal is worked out for each pixel, from the formula: flat sides stay flat however
// few the segments, and a crease is as sharp as the edge between two triangles.
// Shadows and reflections are traced for each pixel too, or with PER_VERTEX for each vertex.
import package::lib::frame::toClip;
import package::lib::table::recordAt;
import package::scenes::toroid::finish::{placement, surfaceColour};
import package::scenes::toroid::gloss::lacquered;
import package::scenes::toroid::mesh::{ringAt, tubeAt};
import package::scenes::toroid::shape::{cellOfCorner, normalNear, triangleQuad, sampleQuadrant, quadrantSigns, surfaceNormal, toroid};
import package::scenes::toroid::studio::keyLamp;
import package::scenes::toroid::surroundings::{Surroundings, surroundingsAt};

var vertices: texture_2d<u32>;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) own: vec3f,
  // The points on the tube's and the ring's superellipses, and the signs of the triangle's quadrants.
  @location(1) profile: vec4f,
  @location(2) signs: vec4f,
  @if(PER_VERTEX) @location(3) lit: f32,
  @if(PER_VERTEX) @location(4) sky: vec4f,
  @if(PER_VERTEX) @location(5) mirror: vec4f,
}

fn inWorld(own: vec3f) -> vec3f {
  return (placement.toWorld * vec4f(own, 1.0)).xyz;
}

fn worldNormal(profile: vec4f, signs: vec4f) -> vec3f {
  let tube = normalNear(profile.xy, toroid.powers.x) * signs.xy;
  let ring = normalNear(profile.zw, toroid.powers.y) * signs.zw;
  return (placement.toWorld * vec4f(surfaceNormal(tube, ring), 0.0)).xyz;
}

fn vertex(triangle: u32, corner: u32) -> Varyings {
  let cell = cellOfCorner(triangle, corner);
  let quad = triangleQuad(triangle);
  var out: Varyings;
  out.own = recordAt(vertices, cell).xyz;
  out.clip = toClip(inWorld(out.own));
  out.profile = vec4f(tubeAt(cell).xy, ringAt(cell).xy);
  out.signs = vec4f(quadrantSigns(sampleQuadrant(quad.y)), quadrantSigns(sampleQuadrant(quad.x)));
  @if(PER_VERTEX) {
    let around = surroundingsAt(inWorld(out.own), worldNormal(out.profile, out.signs), keyLamp());
    out.lit = around.lit;
    out.sky = around.sky;
    out.mirror = around.mirror;
  }
  return out;
}

fn fragment(in: Varyings) -> vec4f {
  let position = inWorld(in.own);
  let normal = worldNormal(in.profile, in.signs);
  // At a triangle's edge a pixel's centre can lie outside it, where values overshoot.
  @if(PER_VERTEX)
  let around = Surroundings(saturate(in.lit), saturate(in.sky), saturate(in.mirror));
  @if(!PER_VERTEX)
  let around = surroundingsAt(position, normal, keyLamp());
  return vec4f(lacquered(surfaceColour(in.own), position, normal, around), 1.0);
}
