uniform sampler2D picture;

noperspective in vec2 uv;  // all is flat, and a software renderer is spared a division for each pixel
flat in vec4 tint;

out vec4 colour;

void main() {
    colour = texture(picture, uv) * tint;
}
