import { fromBase64 } from '../base/base64'

/**
 * Compiles a kernel at its first use, so that threads which never compute do not pay for it. `relaxed` is a build with
 * fused multiply-adds, which is a third quicker, and which Safari cannot load.
 */
export function lazyKernel<Exports>(base64: string, relaxed?: string): () => Exports & { memory: WebAssembly.Memory } {
  let instance: WebAssembly.Instance | undefined
  const fastest = () => (relaxed && WebAssembly.validate(fromBase64(relaxed)) ? relaxed : base64)
  return () => {
    instance ??= new WebAssembly.Instance(new WebAssembly.Module(fromBase64(fastest())))
    return instance.exports as Exports & { memory: WebAssembly.Memory }
  }
}
