import type { MapSpec } from '../document/map-spec'
import type { Task } from './task'

/** It takes a rough grid in three variables and a smooth one in two, and most of the common operations. */
const text = 'relu(z1 + z2/2) - z3^2; sin(z1)*cos(z2) + tanh(z1); exp(z3)'

/** A worker's first formula takes about twice as long as its next, so the workers practise once a formula is on show. */
export const formulaRehearsal = ({ map }: { map: MapSpec }): Task | undefined =>
  map.kind === 'formula' ? { job: 'spectrum', input: { map: { kind: 'formula', text } }, index: 0 } : undefined
