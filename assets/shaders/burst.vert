// An instance is a whole burst and two triangles are one of its particles. A particle's place follows from its age,
// so the processor does nothing for it after the burst is made.

uniform vec4 view;
uniform float time;

in vec4 in_origin;  // x, y, birth, seed
in vec4 in_tint;
in vec4 in_spray;  // speed, size, life, width of the source
in float in_weight;  // 1 falls and tumbles, as a shard does; 0 hangs in the air
in vec4 in_region;  // corners in the texture

noperspective out vec2 uv;
flat out vec4 tint;

const float GRAVITY = 900.0;
const float DRAG = 3.5;

void main() {
    int index = gl_VertexID % 3 + gl_VertexID % 6 / 3;
    vec2 corner = vec2(index & 1, index >> 1);
    vec4 chance = fract(vec4(0.618, 0.755, 0.570, 0.819) * float(gl_VertexID / 6) + in_origin.w * vec4(1, 7, 13, 29));
    float age = max(time - in_origin.z, 0.0);
    float left = max(1.0 - age / (in_spray.z * (0.55 + 0.45 * chance.w)), 0.0);

    float heading = chance.x * 6.2832;
    vec2 way = vec2(cos(heading), sin(heading));
    vec2 place = in_origin.xy + way * vec2(0.5, 0.2) * in_spray.w * chance.z;
    place += way * in_spray.x * (0.3 + 0.7 * chance.y) * (1.0 - exp(-DRAG * age)) / DRAG;
    place.y += 0.5 * GRAVITY * in_weight * age * age;

    float spin = (chance.z - 0.5) * 22.0 * age * in_weight;
    float turn = heading + spin;
    vec2 arm = (corner - 0.5) * vec2(1.0, 0.35 + 0.65 * abs(cos(spin)));
    arm *= in_spray.y * (0.55 + 0.45 * chance.z) * min(left * 4.0, 1.0);
    place += vec2(arm.x * cos(turn) - arm.y * sin(turn), arm.x * sin(turn) + arm.y * cos(turn));

    gl_Position = vec4(place * view.xy + view.zw, 0.0, 1.0);
    uv = mix(in_region.xy, in_region.zw, corner);
    // A shard shrinks away at full brightness, since a fading one looks like mud.
    float shown = min(left * mix(2.0, 8.0, in_weight), 1.0);
    tint = vec4(in_tint.rgb * (1.0 + 0.3 * in_weight + 0.3 * sin(spin * 1.7)), in_tint.a) * shown;
}
