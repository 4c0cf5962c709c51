// A rounded rectangle with a lit bevel, a side wall and a number. Edges come from distances,
// so they are smooth at any size with no multisampling.
in vec4 v_point_label;
flat in vec4 v_inner_base;
flat in vec4 v_radius_softness_bevel_layer;
flat in vec4 v_fill;
flat in vec2 v_light;
flat in vec3 v_ink;

uniform mediump sampler2DArray u_labels;

out vec4 colour;

const float wall_shade = 0.58;
const float sheen = 0.045;

// From the rectangle that the corners' centres span, out to the point.
vec2 outward(vec2 point) {
    return point - clamp(point, -v_inner_base.xy, v_inner_base.xy);
}

float per_pixel(float value) {
    return length(vec2(dFdx(value), dFdy(value)));
}

void main() {
    vec2 point = v_point_label.xy;
    float radius = v_radius_softness_bevel_layer.x;

    vec2 away = outward(point);
    float reach = length(away);
    float sharpness = 1.0 / (per_pixel(reach) + v_radius_softness_bevel_layer.y);
    float top = clamp(0.5 + (radius - reach) * sharpness, 0.0, 1.0);
    float wall_reach = length(outward(point - v_inner_base.zw));
    float cover = max(top, clamp(0.5 + (radius - wall_reach) * sharpness, 0.0, 1.0));

    float slope = clamp(1.0 + (reach - radius) * v_radius_softness_bevel_layer.z, 0.0, 1.0);
    float lit = slope * slope * dot(away, v_light) / radius + sheen * dot(point, v_light);
    vec3 surface = v_fill.rgb + lit * (0.22 * v_fill.rgb + 0.14);

    vec3 label = vec3(v_point_label.zw, v_radius_softness_bevel_layer.w);
    float depth = texture(u_labels, label).r - 0.5;
    float ink = clamp(0.5 + depth / (per_pixel(depth) + 1e-4), 0.0, 1.0);

    vec3 face = mix(surface, v_ink, ink);
    float smoothed = cover * cover * (3.0 - 2.0 * cover);
    colour = vec4(mix(v_fill.rgb * wall_shade, face, top / max(cover, 1e-4)), v_fill.a * smoothed);
}
