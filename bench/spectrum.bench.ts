import { buildMap, type MapSpec } from '@shared/document/map-spec'
import { exactLoss } from '@shared/math/spectrum'
import { median, report } from './report'

/** Processor time, which other programs disturb less than the clock. The first run includes compiling. */
function milliseconds(specAt: (round: number) => MapSpec) {
  const times = [0, 1, 2, 3, 4].map((round) => {
    const start = process.cpuUsage()
    exactLoss(buildMap(specAt(round)).spectrum(), 0.9)
    const { user, system } = process.cpuUsage(start)
    return (user + system) / 1000
  })
  return { typical: median(times), text: `${median(times).toFixed(1)} ms, the first ${times[0].toFixed(1)} ms` }
}

for (const kind of ['twist', 'spiral'] as const) {
  const { typical, text } = milliseconds((round) => ({ kind, a: 1 + round / 2 }))
  report(`spectrum of the ${kind}`, text, 'within a frame, 16 ms', typical <= 16)
}

const formulas = [
  'z1 + 0.3*z2^2; z2; z3',
  'z1*cos(z3) - z2*sin(z3); z1*sin(z3) + z2*cos(z3); z3',
  'tanh(z1 + z2*z3); sin(z1*z2) + z3; exp(-(z1^2 + z2^2 + z3^2)/4)',
  'max(z1, z2, z3); sign(z1 + z2 + z3); abs(z1*z2*z3)',
  'sign(z1*z2); abs(z2 - z3); tanh(z1*z3)',
  'sign(z1 + z2*z3); tanh(z1 + z2 + z3); z1/(1 + z2^2 + z3^2)',
]
for (const formula of formulas) {
  // Each round scales every component anew, to get past the memory of recent ones.
  const scaled = (round: number) => formula.replace(/[^;]+/g, (component) => `${round + 2}*(${component})`)
  const { typical, text } = milliseconds((round) => ({ kind: 'formula', text: scaled(round) }))
  report(`spectrum of ${formula}`, text, 'at most 300 ms', typical <= 300)
}
