#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;

uniform mat4 Projection;

varying float fill;
varying vec2 uv;
varying vec4 colour;
varying vec4 box;

void main() {
    gl_Position = Projection * vec4(position.xy, 0.0, 1.0);
    fill = position.z;
    uv = texcoord;
    colour = color0 / 255.0;
    box = normal;
}
