// The learner of pairs on worlds that are not the arm. It is told only the number of latents.
import { runHere } from '../test/support/engine'
import { jobOn, judgeOn, pairsOf, tuningWorlds, untouchedWorlds } from '../test/support/pair-worlds'
import { report, span } from './report'

const SEEDS = [1, 2, 3]

for (const [group, worlds] of Object.entries({ untouched: untouchedWorlds, tuning: tuningWorlds }))
  for (const [name, world] of Object.entries(worlds)) {
    const scores = []
    for (const seed of SEEDS) {
      const source = pairsOf(world, seed)
      const { encoder } = await runHere(jobOn(source), { dimension: source.dimension, objective: 'sigreg', seed })
      scores.push(judgeOn(world, encoder).r2)
    }
    report(`${group}: ${name}`, `R² ${span(scores, 3)}`)
  }
