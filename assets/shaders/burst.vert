// This places one corner of one particle of a burst. Each instance is a whole burst, and each six vertices (two
// triangles) are one of its particles. A particle's place follows from its age, so once a burst has been made, the
// processor does no more work for it.

uniform vec4 view;  // the scale (xy) and the offset (zw) from units of the stage to clip space
uniform float time;
uniform vec4 area;  // left, top, right and bottom of where particles may show

in vec4 in_origin;  // x, y, the time at which the burst started, and a random seed from 0 to 1
in vec4 in_tint;
in vec4 in_spray;  // the particles' greatest speed, size and lifetime, and the width of their source
in float in_weight;  // with 1 they fall and tumble, as shards do; with 0 they hang in the air
in vec4 in_region;  // the picture's top left (xy) and bottom right (zw) in the texture

noperspective out vec2 uv;
flat out vec4 tint;

const float GRAVITY = 900.0;  // units per second squared
const float DRAG = 3.5;  // per second
const float EDGE = 16.0;  // units from the area's edges, within which a particle shrinks away

// Return how far a point is inside the area. It is negative outside. The area has no bottom for a burst that starts
// below it.
float depth_in_area(vec2 point) {
    vec2 far_corner = vec2(area.z, in_origin.y > area.w ? point.y + EDGE : area.w);
    vec2 depths = min(point - area.xy, far_corner - point);
    return min(depths.x, depths.y);
}

void main() {
    float started = in_origin.z;
    float seed = in_origin.w;
    float speed = in_spray.x;
    float size = in_spray.y;
    float lifetime = in_spray.z;
    float source_width = in_spray.w;

    int particle = gl_VertexID / 6;
    int corner_number = gl_VertexID % 3 + gl_VertexID % 6 / 3;  // 0, 1, 2, and then 1, 2, 3
    vec2 corner = vec2(corner_number & 1, corner_number >> 1);
    // These four numbers, each from 0 to 1, look random, but are the same for this particle in every frame.
    vec4 chance = fract(vec4(0.618, 0.755, 0.570, 0.819) * float(particle) + seed * vec4(1, 7, 13, 29));
    float age = max(time - started, 0.0);
    float life_left = max(1.0 - age / (lifetime * (0.55 + 0.45 * chance.w)), 0.0);  // falls from 1 to 0

    // The particle starts somewhere in the source, flies outwards while drag slows it, and falls.
    float heading = chance.x * 6.2832;
    vec2 direction = vec2(cos(heading), sin(heading));
    vec2 position = in_origin.xy + direction * vec2(0.5, 0.2) * source_width * chance.z;
    position += direction * speed * (0.3 + 0.7 * chance.y) * (1.0 - exp(-DRAG * age)) / DRAG;
    position.y += 0.5 * GRAVITY * in_weight * age * age;

    // It turns, flattens as if it tumbled, and shrinks away in the last quarter of its life.
    float spin = (chance.z - 0.5) * 22.0 * age * in_weight;
    float angle = heading + spin;
    vec2 from_centre = (corner - 0.5) * vec2(1.0, 0.35 + 0.65 * abs(cos(spin)));
    from_centre *= size * (0.55 + 0.45 * chance.z) * min(life_left * 4.0, 1.0);
    from_centre *= clamp(depth_in_area(position) / EDGE, 0.0, 1.0);
    position += vec2(
        from_centre.x * cos(angle) - from_centre.y * sin(angle),
        from_centre.x * sin(angle) + from_centre.y * cos(angle)
    );

    gl_Position = vec4(position * view.xy + view.zw, 0.0, 1.0);
    uv = mix(in_region.xy, in_region.zw, corner);
    // A spark fades early. A heavy shard glints, and stays solid almost to the end, since a fading one looks muddy.
    float opacity = min(life_left * mix(2.0, 8.0, in_weight), 1.0);
    tint = vec4(in_tint.rgb * (0.88 + 0.12 * sin(spin * 1.7)), in_tint.a) * opacity;
}
