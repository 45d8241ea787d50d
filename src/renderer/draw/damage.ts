import type { Box } from '../figure/geometry'
import type { Placed } from '../figure/place'
import { deepEqual } from './deep-equal'

/** The boxes of the clouds, if nothing else differs between two pictures: that is nearly every frame while playing. */
export function damageBetween(before: Placed[], after: Placed[]): Box[] | undefined {
  const onlyClouds = (a: Placed, b: Placed) =>
    a.type === 'cloud' && b.type === 'cloud'
      ? deepEqual(a.view.box, b.view.box)
      : (a.type === 'grip' && b.type === 'grip') || deepEqual(a, b)
  if (before.length !== after.length || !after.every((mark, i) => onlyClouds(before[i], mark))) return undefined
  return after.flatMap((mark) => (mark.type === 'cloud' ? [mark.view.box] : []))
}
