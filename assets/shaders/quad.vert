uniform vec4 view;  // scale and offset from units to clip space

in vec4 in_box;  // centre and size
in vec4 in_region;  // corners in the texture
in vec4 in_tint;
in float in_angle;
in vec3 in_pose;  // the place and angle of the group that it moves with

noperspective out vec2 uv;
flat out vec4 tint;

vec2 turned(vec2 arm, float angle) {
    float c = cos(angle), s = sin(angle);
    return vec2(arm.x * c - arm.y * s, arm.x * s + arm.y * c);
}

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 arm = (corner - 0.5) * in_box.zw;
    vec2 place = in_pose.xy + turned(in_box.xy, in_pose.z) + turned(arm, in_pose.z + in_angle);
    gl_Position = vec4(place * view.xy + view.zw, 0.0, 1.0);
    uv = mix(in_region.xy, in_region.zw, corner);
    tint = in_tint;
}
