import { clamp } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import { barEntry, dotEntry, lineEntry } from '../../figure/charts/estimates'
import { intervalTex, numberTex } from '../../figure/charts/format'
import { gauge } from '../../figure/charts/gauge'
import { lampList, lampRow } from '../../figure/charts/lamps'
import { belowHeading, heading, roundUp } from '../../figure/charts/plot'
import { type Box, rows, units } from '../../figure/geometry'
import { legend, type Marks } from '../../figure/marks'
import { atLeast, type Panel, type Table } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import type { MapStudy } from './map-study'

const ON_FLOOR = 5e-4

function verdict({ loss, floor }: MapStudy): Phrase {
  if (!loss) return { en: 'Alignment loss', zh: '对齐损失' }
  if (Math.abs(loss.value - floor) < ON_FLOOR)
    return { en: 'Alignment loss sits on its floor', zh: '对齐损失恰好落在下界上' }
  if (loss.value > floor) return { en: 'Alignment loss is above its floor', zh: '对齐损失高于下界' }
  return { en: 'Under the floor: constraint broken', zh: '低于下界：约束已被破坏' }
}

export const lossTable = ({ loss, floor, measured }: MapStudy): Table | undefined =>
  loss &&
  measured && {
    name: 'loss',
    columns: ['floor', 'exact', 'measured', 'standardError'],
    rows: [[floor, loss.value, measured.loss.measured, measured.loss.standardError]],
  }

export const LOSS_HEIGHT = 318
const shape = atLeast(420, LOSS_HEIGHT, { maxWidth: 820, maxHeight: 430 })

/** The loss against its floor, and the constraint's lamps. */
export function lossMarks(box: Box, study: MapStudy, { lamps: showLamps = true } = {}): Marks {
  const { floor, loss, measured } = study
  const gap = clamp(8 + (box.height - LOSS_HEIGHT) / 4, 8, 34)
  const [, numbers, dial, lamps] = rows(box, [units(40), units(112), units(84), 1], gap)
  const entries = [
    measured && { ...dotEntry(`$L=${intervalTex(measured.loss)}$`), ink: 'ink' as const },
    loss && barEntry({ en: `exact $L=${numberTex(loss.value)}$`, zh: `精确值 $L=${numberTex(loss.value)}$` }),
    {
      ...lineEntry({ en: `floor $2(1-\\rho)n=${numberTex(floor)}$`, zh: `下界 $2(1-\\rho)n=${numberTex(floor)}$` }),
      ink: 'accent' as const,
    },
  ]
  const top = roundUp(Math.max(0.05, 2.4 * floor, 1.1 * (loss?.value ?? 0)))
  return [
    heading(verdict(study), box),
    entries.map(
      (entry, i) =>
        entry && legend([entry], [box.x, numbers.y + 18 + 39 * i], { size: sizes.heading, width: box.width }),
    ),
    gauge(dial, [0, top], { limit: floor, forbids: 'below', exact: loss?.value, measurement: measured?.loss }),
    showLamps && lampRow(measured?.lamps, [box.x, lamps.y + 30], box.width),
  ]
}

export const lossPanel = (study: MapStudy): Panel => ({
  id: 'loss',
  name: { en: 'Loss and constraint', zh: '损失与约束' },
  shape,
  draw: (box) => lossMarks(box, study),
  tables: () => [lossTable(study)],
  samples: () => study.measured?.samples,
})

/** Takes the loss's place during a quiz, with the constraint alone: all that the audience may know. */
export const constraintPanel = (study: MapStudy): Panel => ({
  ...lossPanel(study),
  draw: (box) => [
    heading({ en: 'Is $h(z)\\sim\\mathcal N(0,I)$?', zh: '$h(z)\\sim\\mathcal N(0,I)$ 成立吗？' }, box),
    lampList(study.measured?.lamps, { ...belowHeading(box), height: Math.min(box.height - 52, 340) }),
  ],
})
