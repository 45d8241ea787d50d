import { type BufferAttribute, GLBufferAttribute } from 'three'

/** Uploads each array once, however many clouds draw from it, and frees it when a picture no longer does. */
export class Buffers {
  private readonly uploaded = new Map<Float32Array, { attribute: GLBufferAttribute; used: boolean }>()

  constructor(private readonly gl: WebGL2RenderingContext) {}

  attributeOf(values: Float32Array, itemSize: number): BufferAttribute {
    const { gl } = this
    let entry = this.uploaded.get(values)
    if (!entry) {
      const buffer = gl.createBuffer()
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer)
      gl.bufferData(gl.ARRAY_BUFFER, values, gl.STATIC_DRAW)
      entry = { attribute: new GLBufferAttribute(buffer, gl.FLOAT, itemSize, 4, values.length / itemSize), used: true }
      this.uploaded.set(values, entry)
    }
    entry.used = true
    // Three.js draws from either kind, though its types name only one.
    return entry.attribute as unknown as BufferAttribute
  }

  sweep(): void {
    for (const [values, entry] of this.uploaded) {
      if (!entry.used) {
        this.gl.deleteBuffer(entry.attribute.buffer)
        this.uploaded.delete(values)
      }
      entry.used = false
    }
  }
}
