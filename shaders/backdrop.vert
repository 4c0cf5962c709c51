// A landscape's coloured points, from 0 to 1 across and down the frame.
layout(location = 0) in vec2 a_position;
layout(location = 1) in vec4 a_colour;

out vec4 v_colour;

void main() {
    v_colour = vec4(a_colour.rgb, 1.0) * a_colour.a;
    gl_Position = vec4(a_position.x * 2.0 - 1.0, 1.0 - a_position.y * 2.0, 0.0, 1.0);
}
