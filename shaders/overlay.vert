// One of Dear ImGui's vertices, in pixels from the top left.
layout(location = 0) in vec2 a_pixel;
layout(location = 1) in vec2 a_texel;
layout(location = 2) in vec4 a_colour;

uniform vec2 u_viewport;

out vec2 v_texel;
out vec4 v_colour;

void main() {
    v_texel = a_texel;
    v_colour = a_colour;
    vec2 clip = 2.0 * a_pixel / u_viewport - 1.0;
    gl_Position = vec4(clip.x, -clip.y, 0.0, 1.0);
}
