// All of the scene's shading. Light is worked out for each vertex, which is exact on flat faces, so a pixel
// costs one texture look-up, and outside a world only pixels on or near a piece read the shadow map. Colours
// stay as the screen encodes them throughout.

struct Scene {
    clip_from_world: mat4x4<f32>,
    shadow_from_world: mat4x4<f32>,
    ambient: vec4<f32>,
    // w: a shadow texel, as a share of the map.
    sun_color: vec4<f32>,
    // w: a shadow texel, in world units.
    toward_sun: vec4<f32>,
    // w: how far before the ground a mark counts as lying.
    toward_eye: vec4<f32>,
    // Half the board's size, and its thickness. w: 1 in a world.
    card: vec4<f32>,
    // A ball round the followed piece; without one its radius, w, is 0.
    followed: vec4<f32>,
    followed_to_eye: vec4<f32>,
}

struct Part {
    world_from_part: mat4x4<f32>,
    tint: vec4<f32>,
}

@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var<uniform> part: Part;
@group(1) @binding(0) var shadow_map: texture_depth_2d;
@group(1) @binding(1) var shadow_sampler: sampler_comparison;
@group(2) @binding(0) var picture: texture_2d<f32>;
@group(2) @binding(1) var picture_sampler: sampler;

// What the sky gives by day. Pieces get as much in any light, so that they can always be told apart.
const DAYLIGHT = vec3(0.6, 0.62, 0.68);
const FIRELIGHT = vec3(0.72, 0.48, 0.12);

struct Vertex {
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) uv: vec2<f32>,
    @location(3) color: vec4<f32>,
}

// Where a point falls in the shadow map, and its depth there.
fn in_shadow_map(world: vec3<f32>) -> vec3<f32> {
    let clip = scene.shadow_from_world * vec4(world, 1.0);
    return vec3(0.5 + vec2(0.5, -0.5) * clip.xy, clip.z);
}

// Looking up the shadow from just off the surface keeps a face from shading itself.
fn off_surface(world: vec3<f32>, normal: vec3<f32>) -> vec3<f32> {
    return in_shadow_map(world + (1.5 * normal + scene.toward_sun.xyz) * scene.toward_sun.w);
}

// Where a point shows, with the depth of one nearer to the eye.
fn on_the_ground(world: vec3<f32>) -> vec4<f32> {
    let clip = scene.clip_from_world * vec4(world, 1.0);
    let nearer = scene.clip_from_world * vec4(world + scene.toward_eye.xyz * scene.toward_eye.w, 1.0);
    return vec4(clip.xy, nearer.z / nearer.w * clip.w, clip.w);
}

// The share of the sun that reaches a point: four filtered look-ups on a turned square make a soft edge.
fn sunlit(at: vec3<f32>) -> f32 {
    let a = vec2(1.2, 0.5) * scene.sun_color.w;
    let b = vec2(-a.y, a.x);
    let sum = textureSampleCompareLevel(shadow_map, shadow_sampler, at.xy + a, at.z)
        + textureSampleCompareLevel(shadow_map, shadow_sampler, at.xy - a, at.z)
        + textureSampleCompareLevel(shadow_map, shadow_sampler, at.xy + b, at.z)
        + textureSampleCompareLevel(shadow_map, shadow_sampler, at.xy - b, at.z);
    let beyond = abs(at.xy - 0.5);
    return select(0.25 * sum, 1.0, max(beyond.x, beyond.y) > 0.5);
}

@vertex
fn shadow_vertex(in: Vertex) -> @builtin(position) vec4<f32> {
    return scene.shadow_from_world * (part.world_from_part * vec4(in.position, 1.0));
}

struct Solid {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) shadow: vec3<f32>,
    @location(2) ambient: vec3<f32>,
    @location(3) sun: vec3<f32>,
}

// What reaches a surface from the sky, and from the sun if nothing is in the way.
fn light(normal: vec3<f32>, sky: vec3<f32>) -> mat2x3<f32> {
    // Upright faces turned to the viewer get a little more, so that no side of a piece is murky.
    let fill = 0.3 * (1.0 - abs(normal.y)) * max(dot(normal, scene.toward_eye.xyz), 0.0);
    let ambient = sky * (0.94 + 0.06 * normal.y + fill / DAYLIGHT);
    let sun = scene.sun_color.rgb * max(dot(normal, scene.toward_sun.xyz), 0.0);
    return mat2x3(ambient, sun);
}

@vertex
fn solid_vertex(in: Vertex) -> Solid {
    let world = part.world_from_part * vec4(in.position, 1.0);
    let normal = normalize((part.world_from_part * vec4(in.normal, 0.0)).xyz);
    let color = in.color.rgb * part.tint.rgb;
    let lit = light(normal, DAYLIGHT);
    return Solid(scene.clip_from_world * world, in.uv, off_surface(world.xyz, normal), color * lit[0], color * lit[1]);
}

@fragment
fn solid(in: Solid) -> @location(0) vec4<f32> {
    let color = textureSample(picture, picture_sampler, in.uv).rgb;
    return vec4(color * (in.ambient + in.sun * sunlit(in.shadow)), 1.0);
}

// The colour's fourth part is the firelight, here and on props.
@vertex
fn land_vertex(in: Vertex) -> Solid {
    let lit = light(in.normal, scene.ambient.rgb);
    let ambient = in.color.rgb * (lit[0] + FIRELIGHT * in.color.a);
    let clip = scene.clip_from_world * vec4(in.position, 1.0);
    return Solid(clip, in.uv, in_shadow_map(in.position), ambient, in.color.rgb * lit[1]);
}

@fragment
fn land(in: Solid) -> @location(0) vec4<f32> {
    let color = textureSampleBias(picture, picture_sampler, in.uv, -0.6).rgb;
    return vec4(color * min(in.ambient + in.sun * sunlit(in.shadow), vec3(1.06)), 1.0);
}

struct Prop {
    @builtin(position) clip: vec4<f32>,
    // From the line of sight to the followed piece; and in w, how far before the piece.
    @location(0) aside: vec4<f32>,
    @location(1) shadow: vec3<f32>,
    @location(2) ambient: vec3<f32>,
    @location(3) sun: vec3<f32>,
}

@vertex
fn prop_vertex(in: Vertex) -> Prop {
    let lit = light(in.normal, scene.ambient.rgb);
    let shines = in.uv.x;
    let ambient = in.color.rgb * mix(lit[0] + 0.8 * FIRELIGHT * in.color.a, vec3(1.0), shines);
    let offset = in.position - scene.followed.xyz;
    let before = dot(offset, scene.followed_to_eye.xyz);
    let aside = vec4(offset - before * scene.followed_to_eye.xyz, before);
    let clip = scene.clip_from_world * vec4(in.position, 1.0);
    return Prop(clip, aside, off_surface(in.position, in.normal), ambient, in.color.rgb * lit[1] * (1.0 - shines));
}

@fragment
fn prop(in: Prop) -> @location(0) vec4<f32> {
    // What would hide the followed piece is cut away, with a rim of every other pixel.
    let rim = 1.0 + 0.3 * step(0.25, fract(0.5 * (floor(in.clip.x) + floor(in.clip.y))));
    if in.aside.w > -0.3 * scene.followed.w && length(in.aside.xyz) < rim * scene.followed.w {
        discard;
    }
    return vec4(in.ambient + in.sun * textureSampleCompareLevel(shadow_map, shadow_sampler, in.shadow.xy, in.shadow.z), 1.0);
}

struct Table {
    @builtin(position) clip: vec4<f32>,
    @location(0) ground: vec2<f32>,
}

@vertex
fn table_vertex(in: Vertex) -> Table {
    let world = part.world_from_part * vec4(in.position, 1.0);
    return Table(scene.clip_from_world * world, world.xz);
}

@fragment
fn table(in: Table) -> @location(0) vec4<f32> {
    let breadth = max(min(scene.card.x, scene.card.y), 8.0);
    let wood = textureSample(picture, picture_sampler, in.ground / (breadth * vec2(5.0, 2.5))).rgb;
    // The card's own shadow, and a pool of light that fades away from it.
    let from_card = length(max(abs(in.ground + scene.toward_sun.xz * scene.card.z) - scene.card.xy + scene.card.z, vec2(0.0)));
    let shade = 0.5 + 0.5 * smoothstep(0.0, 3.5 * scene.card.z, from_card);
    let pool = 1.0 - 0.4 * smoothstep(0.0, 2.0 * breadth, from_card);
    return vec4(wood * shade * pool * (scene.ambient.rgb + scene.sun_color.rgb * scene.toward_sun.y), 1.0);
}

struct Painted {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) color: vec3<f32>,
}

@vertex
fn painted_vertex(in: Vertex) -> Painted {
    let lit = light(in.normal, scene.ambient.rgb);
    return Painted(scene.clip_from_world * vec4(in.position, 1.0), in.uv, in.color.rgb * (lit[0] + lit[1]));
}

@fragment
fn ground(in: Painted) -> @location(0) vec4<f32> {
    // Leaning toward the larger mipmap keeps the picture's numbers legible when the whole board is in view.
    return vec4(textureSampleBias(picture, picture_sampler, in.uv, -0.6).rgb * in.color, 1.0);
}

@vertex
fn text_vertex(in: Vertex) -> Painted {
    return Painted(on_the_ground(in.position), in.uv, in.color.rgb);
}

@fragment
fn text(in: Painted) -> @location(0) vec4<f32> {
    return vec4(in.color, 1.0) * textureSampleBias(picture, picture_sampler, in.uv, -0.6).r;
}

struct Mark {
    @builtin(position) clip: vec4<f32>,
    // The point on the unit disc, and where the rim begins.
    @location(0) disc: vec3<f32>,
    @location(1) rim: vec4<f32>,
    @location(2) inside: vec4<f32>,
    @location(3) shadow: vec3<f32>,
}

// A mark's normal holds where its rim begins, then the whiteness and the opacity inside it.
@vertex
fn mark_vertex(in: Vertex) -> Mark {
    let world = (part.world_from_part * vec4(in.position, 1.0)).xyz;
    let inside = vec4(mix(in.color.rgb, vec3(1.0), in.normal.y), 1.0) * in.normal.z;
    return Mark(on_the_ground(world), vec3(in.uv, in.normal.x), vec4(in.color.rgb, 1.0) * in.color.a, inside, in_shadow_map(world));
}

@fragment
fn mark(in: Mark) -> @location(0) vec4<f32> {
    let radius = length(in.disc.xy);
    let pixel = max(length(vec2(dpdx(radius), dpdy(radius))), 1e-4);
    var color = mix(in.inside, in.rim, saturate((radius - in.disc.z) / pixel + 1.0)) * saturate((1.0 - radius) / pixel);
    if scene.card.w > 0.0 {
        let lit = textureSampleCompareLevel(shadow_map, shadow_sampler, in.shadow.xy, in.shadow.z);
        color *= vec4(vec3(0.78 + 0.22 * lit), 1.0);
    }
    return color;
}

struct Shade {
    @builtin(position) clip: vec4<f32>,
    @location(0) shadow: vec3<f32>,
}

@vertex
fn shade_vertex(in: Vertex) -> Shade {
    let world = part.world_from_part * vec4(in.position, 1.0);
    return Shade(on_the_ground(world.xyz), in_shadow_map(world.xyz));
}

// Multiplies the board, which was drawn in full sun, down to the ambient light.
@fragment
fn shade(in: Shade) -> @location(0) vec4<f32> {
    return vec4(mix(scene.ambient.rgb, vec3(1.0), sunlit(in.shadow)), 1.0);
}
