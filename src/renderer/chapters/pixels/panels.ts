// The panels that several of the chapter's figures have.
import { grouped } from '@shared/base/numbers'
import { readoutTex } from '@shared/base/readout'
import { objectiveNames } from '@shared/learning/settings'
import { belowCloudHeading, cloudMarks } from '../../figure/charts/cloud'
import { numberTex } from '../../figure/charts/format'
import { matrixMarks } from '../../figure/charts/matrix'
import type { Axis } from '../../figure/charts/plot'
import { viewOf } from '../../figure/charts/view'
import { centre, centredIn, right } from '../../figure/geometry'
import { text, type Words } from '../../figure/marks'
import { atLeast, type Panel, type Table } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { armMosaic } from '../common/arm-marks'
import { rhoFact, seedFact } from '../common/facts'
import { cloudsOf, learnedHeading } from './clouds'
import { hasEveryJoint } from './finding'
import type { History } from './history'
import { type Context, runOf } from './settings'

export const r2Axis: Axis = { domain: [0, 1.04], ticks: [0, 0.5, 1] }

/** The mosaic's corners reach 2.55 in the plane and 2.95 in space, and a picture half its side further. */
export const MOSAIC_REACH = { 2: 2.85, 3: 3.3 }

export const mosaicPanel = (context: Context, history: History): Panel => ({
  id: 'mosaic',
  name: { en: 'Mosaic', zh: '图片马赛克' },
  shape: atLeast(480, 526, { maxHeightPerWidth: 1.15 }),
  draw(box) {
    const { arm } = history.run
    const clouds = cloudsOf(context, history)
    const view = viewOf(belowCloudHeading(box), context.scene.camera, arm.links, MOSAIC_REACH[arm.links])
    const { en, zh } = learnedHeading(context, history)
    const heading = { en: `pictures laid out by ${en.replace(', ', ' ')}`, zh: `按${zh} 摆放的图片` }
    return [
      cloudMarks('mosaic', view, heading, clouds && { ...clouds.h, radius: arm.links === 2 ? 2 : 3 }),
      clouds && armMosaic(view, arm, clouds.mosaic),
    ]
  },
})

export const trainingTable = ({ checkpoints, position }: History): Table => ({
  name: 'training',
  columns: ['step', 'loss', 'standardError', 'variance', 'r2', 'orthogonalityError'],
  rows: checkpoints
    .slice(0, Math.floor(position) + 1)
    .map(({ step, metrics: m }) => [
      step,
      m.loss.measured,
      m.loss.standardError,
      m.variance,
      m.r2,
      m.orthogonalityError,
    ]),
})

const MATRIX_ROOM = 265

/** Held-out scores, and the fitted Q once there is one to speak of. */
export const scoresPanel = (history: History): Panel => ({
  id: 'scores',
  name: { en: 'Scores and Q', zh: '指标与 Q' },
  shape: atLeast(528, 108, { maxHeight: 130 }),
  tables: () => [trainingTable(history)],
  draw(room) {
    const { scores } = history
    if (!scores) return undefined
    const box = centredIn(room, { width: 600 })
    const [middle, y] = centre(box)
    // Until every angle is found, Q and its sign are a matter of chance.
    const hasQ = hasEveryJoint(scores)
    const [r2, error] = [numberTex(scores.r2), numberTex(scores.orthogonalityError, 2)]
    const lines: Words[] = [
      { en: `held-out $R^2=${r2}$`, zh: `留出集 $R^2=${r2}$` },
      { en: `orthogonality error $${error}$`, zh: `正交误差 $${error}$` },
      ...(hasQ ? [`$\\det\\hat Q=${scores.determinant > 0 ? '+' : '-'}1$`] : []),
    ]
    return [
      lines.map((words, i) =>
        text(words, [hasQ ? box.x : middle, y + 34 * (i - (lines.length - 1) / 2)], {
          size: i ? sizes.body : sizes.heading,
          ink: i ? 'ink' : 'accent',
          align: hasQ ? 'left' : 'centre',
          width: hasQ ? box.width - MATRIX_ROOM : box.width,
        }),
      ),
      hasQ && matrixMarks('\\hat Q', scores.q, [right(box) - MATRIX_ROOM / 2, y], { size: sizes.least }),
    ]
  },
})

export function armFacts(context: Context, { checkpoints, position, scores }: History) {
  const { scene } = context
  const { arm, rhos, objective } = runOf(context)
  const [spread, step] = [readoutTex(arm.spread), grouped(scores ? checkpoints[Math.floor(position)].step : 0)]
  return [
    rhos.every((rho) => rho === scene.rho) ? rhoFact(scene) : `$\\rho=(${rhos.map((rho) => readoutTex(rho))})$`,
    { en: `${arm.links} links`, zh: `${arm.links} 节连杆` },
    { en: `angles $${spread}\\,z$ radians`, zh: `角度为 $${spread}\\,z$ 弧度` },
    seedFact(scene),
    objectiveNames[objective],
    { en: `trained ${step} ${step === '1' ? 'step' : 'steps'}`, zh: `已训练 ${step} 步` },
  ]
}
