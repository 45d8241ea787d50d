import { GLSL3, Matrix3, RawShaderMaterial, Vector2, Vector3 } from 'three'
import type { Paint } from '../figure/marks'
import { categoryInks, channelsOf, signedInks } from '../figure/theme'

const vec3 = (colour: string) => `vec3(${channelsOf(colour).map((channel) => (channel / 255).toFixed(3))})`

/** Hue follows the direction in the (z₁, z₂) plane and lightness follows z₃, in the perceptual Oklab space. */
const directionColour = /* glsl */ `
  vec3 directionColour(vec3 z) {
    vec3 direction = z * inversesqrt(dot(z, z) + 1e-12);
    vec2 chroma = 0.185 * direction.xy * inversesqrt(dot(direction.xy, direction.xy) + 0.2);
    vec3 cones = 0.72 + 0.09 * direction.z + mat2x3(0.3963, -0.1056, -0.0895, 0.2158, -0.0639, -1.2915) * chroma;
    vec3 light = mat3(4.0767, -1.2684, -0.0042, -3.3077, 2.6098, -0.7034, 0.231, -0.3413, 1.7076) * (cones * cones * cones);
    return sqrt(clamp(light, 0.0, 1.0));
  }`

export type Colouring = Paint['by'] | 'ownDirection'

const colourings: Record<Colouring, string> = {
  ownDirection: 'directionColour(point)',
  direction: 'directionColour(paintWeights.x * paintFrom + paintWeights.y * paintTo)',
  value: `mix(ink, value < 0.0 ? ${vec3(signedInks.negative)} : ${vec3(signedInks.positive)}, min(abs(value) / extent, 1.0))`,
  category: `vec3[](${categoryInks.map(vec3)})[int(value) % ${categoryInks.length}]`,
  ink: 'ink',
}

const vertexShader = (colouring: Colouring) => /* glsl */ `
  in vec3 position, positionTo, paintFrom, paintTo;
  in float value;
  uniform vec2 weights, paintWeights, origin, toClip;
  uniform mat3 toView;
  uniform vec3 ink;
  uniform float radius, extent;
  flat out vec4 colourAndSize;
  ${directionColour}
  void main() {
    vec3 point = weights.x * position + weights.y * positionTo;
    vec3 seen = toView * point;
    // Nearer dots are a little larger. The extra pixel is for the soft rim.
    gl_PointSize = 2.0 * radius * clamp(1.0 + 0.07 * seen.z, 0.7, 1.3) + 1.0;
    gl_Position = vec4(origin + toClip * seen.xy, -seen.z / (abs(seen.z) + 8.0), 1.0);
    colourAndSize = vec4(${colourings[colouring]}, gl_PointSize);
  }`

// Dots are opaque and depth-tested, since blending would average their colours to grey; only the rim is soft.
const fragmentShader = /* glsl */ `
  precision mediump float;
  flat in vec4 colourAndSize;
  out vec4 colour;
  void main() {
    float cover = min((0.5 - length(gl_PointCoord - 0.5)) * colourAndSize.a, 1.0);
    if (cover < 0.2) discard;
    colour = vec4(colourAndSize.rgb, cover);
  }`

export const dotMaterial = (colouring: Colouring) =>
  new RawShaderMaterial({
    glslVersion: GLSL3,
    vertexShader: vertexShader(colouring),
    fragmentShader,
    transparent: true,
    uniforms: {
      weights: { value: new Vector2() },
      paintWeights: { value: new Vector2() },
      origin: { value: new Vector2() },
      toClip: { value: new Vector2() },
      toView: { value: new Matrix3() },
      ink: { value: new Vector3() },
      radius: { value: 1 },
      extent: { value: 1 },
    },
  })
