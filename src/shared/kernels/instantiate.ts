import { fromBase64 } from '../base/base64'

/** Compiles a kernel at its first use, so that threads which never compute do not pay for it. */
export function lazyKernel<Exports>(base64: string): () => Exports & { memory: WebAssembly.Memory } {
  let instance: WebAssembly.Instance | undefined
  return () => {
    instance ??= new WebAssembly.Instance(new WebAssembly.Module(fromBase64(base64)))
    return instance.exports as Exports & { memory: WebAssembly.Memory }
  }
}
