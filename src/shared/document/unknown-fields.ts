const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null

/** The names in `given`, at any depth, that are gone from `checked`, which is what a schema made of it. */
export function unknownFields(given: unknown, checked: unknown): string[] {
  if (given === checked || !isObject(given) || !isObject(checked)) return []
  return Object.entries(given).flatMap(([name, value]) =>
    Object.hasOwn(checked, name) ? unknownFields(value, Reflect.get(checked, name)) : [name],
  )
}
