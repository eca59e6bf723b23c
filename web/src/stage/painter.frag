#version 100
precision highp float;

// `Fill` in painter.rs.
varying float fill;
varying vec2 uv;
varying vec4 colour;
// Half the width and height, the corners' radius and the outline's width, all in device pixels.
varying vec4 box;

uniform sampler2D Atlas;

float boxCoverage() {
    vec2 beyond = abs(uv) - box.xy + box.z;
    float fromEdge = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - box.z;
    if (box.w > 0.0) fromEdge = abs(fromEdge) - box.w / 2.0;
    return clamp(0.5 - fromEdge, 0.0, 1.0);
}

// The atlas holds each figure in black and, half its height lower, in white. Every tint lies between.
vec4 tintedFigure() {
    vec4 black = texture2D(Atlas, uv);
    vec4 white = texture2D(Atlas, uv + vec2(0.0, 0.5));
    return vec4(mix(black.rgb, white.rgb, colour.rgb), black.a);
}

void main() {
    vec4 solid = vec4(colour.rgb, 1.0);
    if (fill > 1.5) solid = tintedFigure();
    else if (fill > 0.5) solid *= boxCoverage();
    gl_FragColor = solid * colour.a;
}
