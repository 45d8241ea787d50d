import nativePath, { type PlatformPath } from 'node:path'

/** Each file's own name, after as few of its folders as tell it from the others of that name: `step_100/h.npy`. */
export function distinctNames(paths: string[], { resolve, sep }: PlatformPath = nativePath): string[] {
  const places = paths.map((path) => resolve(path).split(sep))
  const tail = (parts: string[], depth: number) => parts.slice(-depth).join('/')
  return places.map((parts) => {
    const namesakes = places.filter((other) => other.at(-1) === parts.at(-1))
    const countAt = (depth: number) => new Set(namesakes.map((other) => tail(other, depth))).size
    let depth = 1
    while (countAt(depth) < countAt(Infinity)) depth++
    return tail(parts, depth)
  })
}
