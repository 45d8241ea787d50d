import { grouped } from '@shared/base/numbers'
import { languages, type Phrase } from '@shared/base/phrase'
import { roleSymbols, SAVE_IN_PYTHON } from '@shared/data/common/roles'
import type { Report } from '@shared/data/report'
import type { Figure } from '../../figure/chapter'
import { cloudNames, cloudShape } from '../../figure/charts/cloud'
import type { Box } from '../../figure/geometry'
import { type Marks, text } from '../../figure/marks'
import {
  type Arrangement,
  atLeast,
  columnOf,
  foldable,
  type Panel,
  type PanelShape,
  type Placement,
  rowOf,
  type Table,
} from '../../figure/panel'
import { alignButton } from '../common/controls'
import { dataCloud, fitHeight, fittedMap } from './clouds'
import { assessData, pending } from './finding'
import type { PairsAssessment } from './pairs-finding'
import { constraintAndPairs, fitScores, leftOver } from './score-panels'
import { canTurn, type Context, reportOf } from './settings'

const howTo = {
  en: `Open or drop .npy, .npz or text files of z and h. In Python:\n${SAVE_IN_PYTHON}\nA saved PNG or lecture carries the drawn rows, their labels and the file names.`,
  zh: `打开或拖入 z 和 h 的 .npy、.npz 或文本文件。在 Python 中：\n${SAVE_IN_PYTHON}\n保存的 PNG 或讲座会包含所绘制的行、其标签和文件名。`,
}

/** What was read as what, and every caution, above the instructions. */
function explain(report: Report | null): Phrase {
  if (!report) return howTo
  const sources = report.inputs.map(
    ({ role, file, part }) => `${roleSymbols[role]}: ${[file, part].filter(Boolean).join(', ')}`,
  )
  const cautions = [...report.notes, report.spectrum?.caveat, report.spectrum?.support].filter((note) => !!note)
  const [en, zh] = languages.map((language) =>
    [...sources, ...cautions.map((note) => note[language]), howTo[language]].join('\n'),
  )
  return { en, zh }
}

const fitTable = (
  { r2, r2Forward, orthogonalityError, procrustesError, determinant, singularValues, pairs }: Report,
  { floor, bound }: PairsAssessment = {},
): Table => ({
  name: 'fit',
  columns: ['quantity', 'value'],
  rows: [
    ...Object.entries({
      r2,
      r2Forward,
      orthogonalityError,
      procrustesError,
      determinant,
      rho: pairs?.rho.measured,
      loss: pairs?.loss.measured,
      floor: floor === undefined ? null : pairs?.floor,
      bound: bound?.measured,
      scaledFloor: floor?.measured,
      scaledFloorStandardError: floor?.standardError,
      rhoStandardError: pairs?.rho.standardError,
      lossStandardError: pairs?.loss.standardError,
      boundStandardError: bound?.standardError,
    }).map(([name, value]) => [name, value ?? '']),
    ...singularValues.map((value, i) => [`singularValue${i + 1}`, value]),
  ],
})

const shareTable = ({ spectrum }: Report): Table => ({
  name: 'nonlinear share',
  columns: ['degree', 'measured', 'standardError'],
  rows: spectrum
    ? [{ ...spectrum.nonlinear, degree: '2 and above' }, ...spectrum.degrees].map(
        ({ degree, measured, standardError }) => [degree, measured, standardError],
      )
    : [],
})

function panelsFor(context: Context, report?: Report, pairs?: PairsAssessment): Arrangement {
  const scores = (known: Report) => fitTable(known, pairs)
  const panel = (
    id: string,
    name: Phrase,
    shape: PanelShape,
    draw: (box: Box, known: Report, placement: Placement) => Marks,
    table?: (known: Report) => Table,
  ): Panel => ({
    id,
    name,
    shape,
    draw: (box, placement) => report && draw(box, report, placement),
    tables: () => [report && table?.(report)],
  })
  const cloud = (id: 'z' | 'h') =>
    panel(id, cloudNames[id], cloudShape, (box, known) => dataCloud(context, id, box, known))
  const height = fitHeight(context)
  const map = panel(
    'map',
    { en: 'The fitted map', zh: '拟合的映射' },
    atLeast(300, height, { maxWidth: 300, maxHeight: height }),
    (box, known, placement) => fittedMap(context, box, known, placement),
  )
  const verdict = panel(
    'verdict',
    { en: 'The verdict', zh: '结论' },
    foldable(1200, 46, 104, { maxHeight: 104 }),
    (box, known) =>
      text(known.verdict, [box.x, box.y + 10], {
        ink: 'muted',
        width: box.width,
        lines: Math.floor(box.height / 33),
        literal: true,
      }),
  )
  const listShape = (width: number) => atLeast(width, 320, { maxWidth: 700, maxHeight: 400 })
  const lists = [
    panel('fit', { en: 'How near to Qz', zh: '离 Qz 有多近' }, listShape(405), fitScores, scores),
    panel(
      'nonlinear',
      { en: 'Nonlinear share', zh: '非线性份额' },
      atLeast(365, 320, { maxHeightPerWidth: 1.1 }),
      leftOver,
      shareTable,
    ),
    panel(
      'pairs',
      { en: 'Pairs and constraint', zh: '样本对与约束' },
      listShape(365),
      (box, known) => constraintAndPairs(box, known, pairs),
      scores,
    ),
  ]
  return columnOf(
    [verdict, rowOf([cloud('z'), map, cloud('h')], [1, 'fit', 1], 0), rowOf(lists, [1.12, 1, 1], 40)],
    ['fit', 1, 'fit'],
    10,
  )
}

export function figure(context: Context): Figure {
  const { settings } = context
  const report = reportOf(context)
  const explanation = explain(settings.report)
  if (!report) return { finding: () => pending, panels: panelsFor(context), facts: [], explanation }

  const { finding, pairs } = assessData(report)
  const [count, drawn] = [grouped(report.rows), grouped(report.sample.rows)]
  const { label, action } = alignButton(context)
  return {
    finding: () => finding,
    panels: panelsFor(context, report, pairs),
    facts: [
      settings.report
        ? { en: 'your data', zh: '你的数据' }
        : {
            en: 'example: trained on the twist by this app, stopped early',
            zh: '示例：本程序在扭转数据上训练，提前停止',
          },
      { en: `measured from ${count} rows`, zh: `实测自 ${count} 行` },
      report.sample.rows < report.rows && { en: `${drawn} drawn`, zh: `绘制 ${drawn} 行` },
      report.notes.length > 0 && { en: 'see the notes in the side panel', zh: '请留意侧栏中的说明' },
    ],
    explanation,
    films: canTurn(report) ? [{ label, ...action, seconds: 3 }] : [],
  }
}
