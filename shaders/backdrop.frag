in vec3 v_colour;

out vec4 colour;

void main() {
    // A step of noise hides the bands of so slow a gradient.
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    colour = vec4(v_colour + noise / 255.0, 1.0);
}
