import { sum } from '@shared/base/numbers'
import type { Edit } from '@shared/document/scene'
import { dimensionScoresJob } from '@shared/engine/jobs/learning/dimensions'
import { type MatchedRun, planOf } from '@shared/learning/dimensions/settings'
import { comparedObjectives, type Context, type DimensionPoint, dimensionsUpTo } from './settings'

/** A run keeps four workers busy, so two at a time fill the largest pool. */
const RUNS_AT_ONCE = 2

/** Roughly in proportion to a run's time, so that the bar moves evenly. */
const costOf = (run: MatchedRun) => 8e8 + planOf(run).pairs * (run.dimension + 96) ** 2

export interface DimensionRuns {
  /** The finished runs, in order of n. */
  points: DimensionPoint[]
  done: boolean
  /** The first run that is under way. */
  training?: MatchedRun
  progress: number
  keep?: Edit
}

/** Trains in each dimension under each objective, but for the runs whose scores the scene has kept. */
export function askRuns({ scene: { rho, seed }, settings, ask, change }: Context): DimensionRuns {
  const { dimensionScores: saved, largestDimension, sweeping } = settings
  const kept = saved?.rho === rho && saved.seed === seed ? saved.points : []
  const runs = dimensionsUpTo(largestDimension).flatMap((dimension) =>
    comparedObjectives.map((objective) => ({ dimension, objective, rho, seed })),
  )
  const [points, underWay]: [DimensionPoint[], MatchedRun[]] = [[], []]
  let work = 0
  for (const run of runs) {
    const { dimension, objective } = run
    let point = kept.find((other) => other.dimension === dimension && other.objective === objective)
    if (!point && sweeping && underWay.length < RUNS_AT_ONCE) {
      const { value, fresh, progress } = ask(dimensionScoresJob, run, `${dimension} ${objective}`)
      if (fresh && value) point = { dimension, objective, ...value }
      else {
        underWay.push(run)
        work += progress * costOf(run)
      }
    }
    if (!point) continue
    points.push(point)
    work += costOf(run)
  }
  const added = points.filter((point) => !kept.includes(point))
  return {
    points,
    done: points.length === runs.length,
    training: underWay.at(0),
    progress: work / sum(runs.map(costOf)),
    keep: added.length > 0 ? change({ dimensionScores: { rho, seed, points: [...kept, ...added] } }) : undefined,
  }
}
