import { lazy } from '@shared/base/memoize'
import { clamp } from '@shared/base/numbers'
import { readoutTex } from '@shared/base/readout'
import { recipeCorrelationJob, recipePairsJob } from '@shared/engine/jobs/pair-recipes'
import { pairCorrelation } from '@shared/engine/jobs/process'
import { codeBlock } from '../../figure/charts/code'
import { lineEntry } from '../../figure/charts/estimates'
import { plot } from '../../figure/charts/plot'
import { type Box, centre, centredIn, rows, units } from '../../figure/geometry'
import { arrow, legend, type Marks, math, rect, text } from '../../figure/marks'
import { atLeast, type Panel } from '../../figure/panel'
import type { Context } from './settings'
import { measuredEntry, scatter, worked } from './worked'

export const recipes = {
  parent: {
    name: { en: 'Parent and child', zh: '父样本与子样本' },
    code: 'a, b = z, step(z)',
    members: ['a', 'b'],
    chain: ['a = z', 'b'],
    tex: '\\rho',
  },
  siblings: {
    name: { en: 'Two children', zh: '两个子样本' },
    code: 'c1, c2 = step(z), step(z)',
    members: ['c1', 'c2'],
    chain: ['c1', 'z', 'c2'],
    tex: '\\rho^2',
  },
}

const NODE = { width: 68, height: 44, pitch: 144 }

/** The steps between the two members of a pair. Each leads away from the parent, which is last but one. */
function chainMarks(chain: string[], box: Box): Marks {
  const [middle, y] = centre(box)
  const xs = chain.map((_, i) => middle + NODE.pitch * (i - (chain.length - 1) / 2))
  const parent = xs[xs.length - 2]
  return xs.map((x, i) => {
    const gap = Math.sign(x - parent) * (NODE.width / 2 + 6)
    const isMember = i === 0 || i === xs.length - 1
    const node = { x: x - NODE.width / 2, y: y - NODE.height / 2, width: NODE.width, height: NODE.height }
    return [
      rect(node, { fill: isMember ? 'accentSoft' : 'panel' }, 12),
      text(chain[i], [x, y], { align: 'centre' }),
      x !== parent && [
        arrow([parent + gap, y], [x - gap, y]),
        math('\\rho', [(x + parent) / 2, y - 24], { align: 'centre', ink: 'accent' }),
      ],
    ]
  })
}

export function recipePanel({ ask, scene: { rho, seed, samples } }: Context, pairing: keyof typeof recipes): Panel {
  const { name, code, members, chain, tex } = recipes[pairing]
  const exact = pairCorrelation(rho, pairing)
  const measured = lazy(() => ask(recipeCorrelationJob, { rho, seed, samples, pairing }, pairing).value)
  const value = `$${tex}=${readoutTex(exact)}$`
  return {
    id: pairing,
    name,
    shape: atLeast(360, 560, { maxHeightPerWidth: 1.8 }),
    draw(box) {
      const found = measured()
      const pairs = ask(recipePairsJob, { rho, seed, pairing }, pairing).value
      return worked(box, { title: name, key: found ? [measuredEntry(found)] : [] }, (room) => {
        const [top, family, middle, foot] = rows(
          room,
          [units(68), units(clamp(room.height - room.width - 160, 76, 170)), 1, units(28)],
          8,
        )
        const [across, up] = members.map((label) => ({ domain: [-3.6, 3.6] as const, ticks: [-3, 0, 3], label }))
        const side = Math.min(middle.width - 64, middle.height - 104)
        const chart = plot(centredIn(middle, { width: side + 64, height: side + 104 }), across, up)
        return [
          codeBlock([code], top, 26),
          chainMarks(chain, family),
          chart.axes,
          pairs &&
            scatter(
              chart,
              [...pairs.first].map((first, i) => [first, pairs.second[i]]),
              3,
            ),
          chart.curve((first) => exact * first),
          legend([lineEntry({ en: `correlation ${value}`, zh: `相关系数 ${value}` })], [foot.x, centre(foot)[1]], {
            width: foot.width,
          }),
        ]
      })
    },
    tables() {
      const found = measured()
      return [
        found && {
          name: pairing,
          columns: ['exact', 'measured', 'standardError'],
          rows: [[exact, found.measured, found.standardError]],
        },
      ]
    },
    samples: () => measured()?.samples,
  }
}
