// This colours a pixel of a quad or a particle: its picture's colour there, multiplied by its tint.

uniform sampler2D picture;

noperspective in vec2 uv;  // everything is flat, so a software renderer can skip a division for each pixel
flat in vec4 tint;

out vec4 colour;

void main() {
    colour = texture(picture, uv) * tint;
}
