// A grid of coloured points: interpolating them costs a software renderer next to nothing.
layout(location = 0) in vec2 a_position;
layout(location = 1) in vec3 a_colour;

out vec3 v_colour;

void main() {
    v_colour = a_colour;
    gl_Position = vec4(a_position.x * 2.0 - 1.0, 1.0 - a_position.y * 2.0, 0.0, 1.0);
}
