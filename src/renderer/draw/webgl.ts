import { BufferGeometry, Camera, Points, type RawShaderMaterial, Sphere, WebGLRenderer } from 'three'
import { right } from '../figure/geometry'
import { Buffers } from './buffers'
import { type Colouring, dotMaterial } from './dot-material'
import type { Cloud, Pass, Tile } from './passes'

/** Draws every cloud of a picture, side by side, on one WebGL canvas. */
export class WebGlClouds {
  private readonly renderer: WebGLRenderer
  private readonly buffers: Buffers
  private readonly camera = new Camera()
  private readonly objects = new Map<Colouring, Points<BufferGeometry, RawShaderMaterial>>()

  constructor(readonly gl: WebGL2RenderingContext) {
    this.renderer = new WebGLRenderer({ canvas: gl.canvas, context: gl })
    this.renderer.autoClear = false
    this.buffers = new Buffers(gl)
  }

  /** Returns nothing if the picture is too large for the context. */
  draw(clouds: Cloud[]): Tile[] | undefined {
    const { renderer, gl } = this
    const tiles: Tile[] = []
    for (const { target } of clouds) {
      const x = tiles.length > 0 ? right(tiles[tiles.length - 1].source) : 0
      tiles.push({ image: gl.canvas, target, source: { ...target, x, y: 0 } })
    }
    const width = right(tiles[tiles.length - 1].source)
    const height = Math.max(...clouds.map(({ target }) => target.height))
    if (gl.canvas.width !== width || gl.canvas.height !== height) renderer.setSize(width, height, false)
    if (gl.drawingBufferWidth < width || gl.drawingBufferHeight < height) return undefined

    renderer.setClearColor(0, 0)
    renderer.clear()
    for (const [i, { passes }] of clouds.entries()) {
      const { source } = tiles[i]
      renderer.setViewport(source.x, height - source.height, source.width, source.height)
      for (const pass of passes) renderer.render(this.prepare(pass, source.width, source.height), this.camera)
    }
    this.buffers.sweep()
    return tiles
  }

  private objectFor(colouring: Colouring) {
    let object = this.objects.get(colouring)
    if (!object) {
      object = new Points(new BufferGeometry(), dotMaterial(colouring))
      object.frustumCulled = false
      object.geometry.boundingSphere = new Sphere()
      this.objects.set(colouring, object)
    }
    return object
  }

  private prepare({ positions, paint, toView, origin, unit, radius, ink }: Pass, width: number, height: number) {
    const ownDirection = paint.by === 'direction' && paint.of === positions
    const object = this.objectFor(ownDirection ? 'ownDirection' : paint.by)
    const { uniforms } = object.material
    const bind = (name: string, values: Float32Array, itemSize = 3) =>
      object.geometry.setAttribute(name, this.buffers.attributeOf(values, itemSize))

    bind('position', positions.from)
    bind('positionTo', positions.to)
    uniforms.weights.value.fromArray(positions.weights)
    if (paint.by === 'direction' && !ownDirection) {
      bind('paintFrom', paint.of.from)
      bind('paintTo', paint.of.to)
      uniforms.paintWeights.value.fromArray(paint.of.weights)
    }
    if ('values' in paint) bind('value', paint.values, 1)
    if (paint.by === 'value') uniforms.extent.value = paint.extent
    uniforms.ink.value.fromArray(ink)
    uniforms.origin.value.set((2 * origin[0]) / width - 1, 1 - (2 * origin[1]) / height)
    uniforms.toClip.value.set((2 * unit) / width, (2 * unit) / height)
    uniforms.toView.value.set(...toView.flat())
    uniforms.radius.value = radius
    object.material.uniformsNeedUpdate = true
    return object
  }
}
