/** The exports that a kernel needs for its caller to place data in its memory. */
export interface KernelHeap {
  memory: WebAssembly.Memory
  /** The first address after the kernel's own static data. */
  heapStart(): number
}

const PAGE_BYTES = 65_536
const VECTOR_BYTES = 16

/** Sizes are rounded up to whole SIMD vectors, so a kernel may touch the spare lanes after an array's last value. */
const padded = (bytes: number) => VECTOR_BYTES * Math.ceil(bytes / VECTOR_BYTES)
const paddedTotal = (sizes: number[]) => sizes.reduce((total, bytes) => total + padded(bytes), 0)

/**
 * A bump allocator over one kernel's memory. Allocations are freed together, by `reset` or at the end of a `scope`.
 *
 * Growing a WebAssembly memory detaches every typed array over it. By default the memory grows on demand, so a caller
 * must allocate all that it needs before it makes any view. With `fixedBytes` it grows once, at first use, and views
 * stay valid for good.
 */
export class Arena {
  private start?: number
  private used = 0
  private cachedBuffer?: ArrayBuffer

  constructor(
    private readonly kernel: () => KernelHeap,
    private readonly options: { fixedBytes?: number } = {},
  ) {}

  /** The address that the next allocation will get. */
  get top(): number {
    if (this.start === undefined) {
      this.grow(this.options.fixedBytes ?? 0)
      this.start = this.kernel().heapStart()
    }
    return this.start + this.used
  }

  /** The kernel's memory. It is cached because `memory.buffer` is a slow getter, and only the arena grows the memory. */
  get buffer(): ArrayBuffer {
    return (this.cachedBuffer ??= this.kernel().memory.buffer)
  }

  /** Whether allocations of these sizes, in bytes, fit without growing the memory. */
  fits(sizes: number[]): boolean {
    return this.top + paddedTotal(sizes) <= this.buffer.byteLength
  }

  /** Returns an address for each size, in bytes. The memory there is not cleared. */
  allocate(sizes: number[]): number[] {
    const shortfall = this.top + paddedTotal(sizes) - this.buffer.byteLength
    if (shortfall > 0) {
      if (this.options.fixedBytes) throw new RangeError(`The kernel's memory is ${shortfall} bytes too small`)
      this.grow(shortfall)
    }
    return sizes.map((bytes) => {
      const address = this.top
      this.used += padded(bytes)
      return address
    })
  }

  /** Allocates arrays of these lengths, filled with zeros. */
  float64Arrays(lengths: number[]): Float64Array[] {
    const from = this.top
    const addresses = this.allocate(lengths.map((length) => 8 * length))
    const { buffer } = this
    new Uint8Array(buffer).fill(0, from, this.top)
    return lengths.map((length, i) => new Float64Array(buffer, addresses[i], length))
  }

  /** Frees every allocation. */
  reset(): void {
    this.used = 0
  }

  /** Runs `work`, then frees all that it allocated. */
  scope<T>(work: () => T): T {
    const mark = this.used
    try {
      return work()
    } finally {
      this.used = mark
    }
  }

  private grow(bytes: number): void {
    if (bytes === 0) return
    this.kernel().memory.grow(Math.ceil(bytes / PAGE_BYTES))
    this.cachedBuffer = undefined
  }
}
