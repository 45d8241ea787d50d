import { open } from 'node:fs/promises'

/** One read must stay under 2 GiB, and a short one can be cancelled soon. */
const CHUNK_BYTES = 2 ** 26

/** Reads at most `size` bytes into memory that worker threads share, so that sending it to them copies nothing. */
export async function readShared(path: string, size: number, signal?: AbortSignal): Promise<Uint8Array> {
  const file = await open(path)
  try {
    const bytes = new Uint8Array(new SharedArrayBuffer(size))
    let filled = 0
    while (filled < size) {
      signal?.throwIfAborted()
      const { bytesRead } = await file.read(bytes, filled, Math.min(CHUNK_BYTES, size - filled), filled)
      if (bytesRead === 0) break
      filled += bytesRead
    }
    return bytes.subarray(0, filled)
  } finally {
    await file.close()
  }
}
