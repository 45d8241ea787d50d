import { clamp } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import type { BoundedValue } from '@shared/math/spectrum'
import { barEntry, dotEntry, lineEntry } from '../../figure/charts/estimates'
import { boundsTex, intervalTex, numberTex } from '../../figure/charts/format'
import { gauge } from '../../figure/charts/gauge'
import { lampList, lampRow } from '../../figure/charts/lamps'
import { belowHeading, heading, roundUp } from '../../figure/charts/plot'
import { type Box, centredIn, columns, inset, rows, units } from '../../figure/geometry'
import { legend, type LegendEntry, type Marks } from '../../figure/marks'
import { atLeast, NARROW, type Panel, type Table } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import type { MapStudy } from './map-study'

const noFloor = {
  mean: { en: 'No floor here: the mean is not 0', zh: '下界不适用：均值不为 0' },
  covariance: { en: 'No floor here: $\\mathrm{Cov}\\,h\\ne I$', zh: '下界不适用：$\\mathrm{Cov}\\,h\\ne I$' },
}

const onFloor = {
  exact: { en: 'Alignment loss sits on its floor', zh: '对齐损失恰好落在下界上' },
  typed: { en: 'On the floor, to the digits typed', zh: '在所输位数内落在下界上' },
  trained: { en: 'On the floor, as near as training gets', zh: '在训练的容差内落在下界上' },
}

function verdict({ assessment, loss, floor }: MapStudy): Phrase {
  if (!assessment || !loss) return { en: 'Alignment loss', zh: '对齐损失' }
  if (!assessment.floor) return noFloor[assessment.checks.mean ? 'covariance' : 'mean']
  if (assessment.floor === 'on') return onFloor[assessment.precision]
  if (assessment.floor === 'under')
    return { en: 'Under the floor, as variances fall short', zh: '方差略小于 1，所以低于下界' }
  if (numberTex(loss.value) === numberTex(floor))
    return { en: 'Above its floor, by under 0.001', zh: '高于下界，但相差不到 0.001' }
  return { en: 'Alignment loss is above its floor', zh: '对齐损失高于下界' }
}

/** Where the floor's hypotheses fail, its value is still the loss of every rotation. */
function floorWords({ assessment, floor }: MapStudy): Phrase {
  const value = numberTex(floor)
  return assessment?.whitened === false
    ? { en: `a rotation has $L=${value}$`, zh: `旋转的损失 $L=${value}$` }
    : { en: `floor $2(1-\\rho)n=${value}$`, zh: `下界 $2(1-\\rho)n=${value}$` }
}

/** Weight at degrees beyond those computed can leave only bounds on the loss. */
const exactTex = ({ value, low, high }: BoundedValue) =>
  high - low > 0.03 * Math.max(1, value) ? boundsTex({ low, high }, 2) : numberTex(value)

export const lossTable = ({ loss, floor, measured }: MapStudy): Table | undefined =>
  loss &&
  measured && {
    name: 'loss',
    columns: ['floor', 'exact', 'measured', 'standardError'],
    rows: [[floor, loss.value, measured.loss.measured, measured.loss.standardError]],
  }

export const LOSS_HEIGHT = 318
const shape = atLeast(420, LOSS_HEIGHT, { maxWidth: 820, maxHeight: 430 })

const STRIP = { width: 1000, height: 164 }
const fitsStrip = (box: Box) => Math.round(box.width) >= STRIP.width

/** Has the loss or the constraint prefer a low strip, for when it lies alone under a row of other panels. */
export const asStrip = (panel: Panel): Panel => ({
  ...panel,
  shape: { ...shape, least: [STRIP, ...shape.least] },
})

/** The boxes of the heading, the numbers, the dial and the lamps. */
function lossBoxes(box: Box): Box[] {
  if (fitsStrip(box) && Math.round(box.height) < LOSS_HEIGHT) {
    const [left, right] = columns(centredIn(box, { height: STRIP.height }), [units(440), 1], 24)
    return [left, inset(left, { top: 48 }), ...rows(inset(right, { top: 12 }), [units(84), 1], 16)]
  }
  const gap = clamp(8 + (box.height - LOSS_HEIGHT) / 4, 8, 34)
  return rows(box, [units(40), units(112), units(84), 1], gap)
}

function lossEntries(study: MapStudy): (LegendEntry | undefined)[] {
  const { loss, measured, assessment } = study
  return [
    measured && { ...dotEntry(`$L=${intervalTex(measured.loss)}$`), ink: 'ink' },
    loss && barEntry({ en: `exact $L=${exactTex(loss)}$`, zh: `精确值 $L=${exactTex(loss)}$` }),
    { ...lineEntry(floorWords(study), { dashed: assessment?.whitened === false }), ink: 'accent' },
  ]
}

/** The loss against its floor, and the constraint's lamps. */
export function lossMarks(box: Box, study: MapStudy, { lamps: showLamps = true } = {}): Marks {
  const { floor, loss, measured, assessment } = study
  const hasFloor = assessment?.whitened !== false
  const [title, numbers, dial, lamps] = lossBoxes(box)
  const top = roundUp(Math.max(0.05, 2.4 * floor, 1.1 * (loss?.value ?? 0)))
  return [
    heading(verdict(study), title),
    lossEntries(study).map(
      (entry, i) =>
        entry && legend([entry], [box.x, numbers.y + 18 + 39 * i], { size: sizes.heading, width: numbers.width }),
    ),
    gauge(dial, [0, top], {
      limit: floor,
      forbids: hasFloor ? 'below' : undefined,
      exact: loss?.value,
      measurement: measured?.loss,
    }),
    showLamps && lampRow(assessment?.checks, [lamps.x, lamps.y + 30], lamps.width),
  ]
}

export const lossPanel = (study: MapStudy): Panel => ({
  id: 'loss',
  name: { en: 'Loss and constraint', zh: '损失与约束' },
  shape,
  draw: (box) => lossMarks(box, study),
  tables: () => [lossTable(study)],
  ...study.sampling,
})

/** The verdict and the numbers alone, for a figure that is about something else. */
export const briefLossPanel = (study: MapStudy): Panel => ({
  ...lossPanel(study),
  name: { en: 'Loss', zh: '损失' },
  shape: atLeast(NARROW, 108, { maxWidth: 640, maxHeight: 108 }),
  draw(box) {
    const [measured, exact, floor] = lossEntries(study)
    return [
      heading(verdict(study), box),
      exact && legend([exact], [box.x, box.y + 56]),
      measured && legend([measured], [box.x + 250, box.y + 56]),
      floor && legend([floor], [box.x, box.y + 92]),
    ]
  },
})

function constraintMarks(room: Box, study: MapStudy): Marks {
  const box = fitsStrip(room) ? centredIn(room, { height: STRIP.height }) : room
  const below = { ...belowHeading(box), height: Math.min(box.height - 52, 340) }
  return [
    heading({ en: 'Is $h(z)\\sim\\mathcal N(0,I)$?', zh: '$h(z)\\sim\\mathcal N(0,I)$ 成立吗？' }, box),
    lampList(
      study.assessment?.checks,
      study.measured?.lamps,
      fitsStrip(box) ? columns(below, [1, 1, 1], 24) : rows(below, [1, 1, 1], 0),
    ),
  ]
}

/** Takes the loss's place during a quiz, with the constraint alone: all that the audience may know. */
export const constraintPanel = (study: MapStudy): Panel => ({
  ...lossPanel(study),
  draw: (box) => constraintMarks(box, study),
  tables: undefined,
})
