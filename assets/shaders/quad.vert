// This places one corner of a quad, which is a rectangle that shows a picture. Each instance is one quad.

uniform vec4 view;  // the scale (xy) and the offset (zw) from units of the stage to clip space

in vec4 in_box;  // the quad's centre (xy) within its group, and its size (zw)
in vec4 in_region;  // the picture's top left (xy) and bottom right (zw) in the texture
in vec4 in_tint;
in float in_angle;  // within its group
in vec3 in_pose;  // the place (xy) and the angle (z) of its group; all zeros if it is in none

noperspective out vec2 uv;
flat out vec4 tint;

// Return the point turned clockwise around the origin.
vec2 turned(vec2 point, float angle) {
    float cosine = cos(angle);
    float sine = sin(angle);
    return vec2(point.x * cosine - point.y * sine, point.x * sine + point.y * cosine);
}

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);  // (0, 0), (1, 0), (0, 1) or (1, 1)
    vec2 from_centre = (corner - 0.5) * in_box.zw;
    vec2 centre = in_pose.xy + turned(in_box.xy, in_pose.z);
    vec2 position = centre + turned(from_centre, in_pose.z + in_angle);
    gl_Position = vec4(position * view.xy + view.zw, 0.0, 1.0);
    uv = mix(in_region.xy, in_region.zw, corner);
    tint = in_tint;
}
