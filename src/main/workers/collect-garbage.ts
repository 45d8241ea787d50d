import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

/**
 * Shared memory is freed once every thread that has seen it has collected its garbage. V8 does not count that memory,
 * so a thread that is left alone keeps gigabytes for as long as it is idle.
 */
export function collectGarbage(): void {
  setFlagsFromString('--expose-gc')
  runInNewContext('gc()')
}
