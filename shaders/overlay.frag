in vec2 v_texel;
in vec4 v_colour;

uniform sampler2D u_glyphs;

out vec4 colour;

void main() {
    colour = v_colour * texture(u_glyphs, v_texel);
}
