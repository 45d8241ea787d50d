import { armExam, type ArmMetrics, armMetrics, armPairs } from '../../../learning/pixels/arm-pairs'
import { armRunSchema } from '../../../learning/pixels/arm-run'
import { singleJob } from '../../job'
import { examinedJob, type PairCheckpoint, type PairHistory } from './pairs'

export { PIXEL_CHECKPOINTS } from '../../../learning/pixels/recipe'

export type PixelCheckpoint = PairCheckpoint<ArmMetrics>
export type PixelHistory = PairHistory<ArmMetrics>

/** Learns from pairs of the arm's pictures, with the learner that anyone's pairs get, and keeps the history. */
export const armTrainJob = examinedJob(
  {
    name: 'arm-train',
    input: armRunSchema,
    open: armPairs,
    settings: ({ arm, objective, seed }) => ({ dimension: arm.links, objective, seed }),
    readers: 4,
  },
  { prepare: (run, { projection }) => armExam(run, projection), measure: armMetrics },
)

/** The projection and the checkpoint at step 0 of the run that `armTrainJob` would train. */
export const untrainedArmJob = singleJob({
  name: 'untrained-arm',
  input: armRunSchema,
  run(run, context): PixelHistory {
    const part = armTrainJob.run(run, { ...context, carry: undefined })
    return armTrainJob.summarise(armTrainJob.merge(undefined, part, run, 0), run)
  },
})
