import { grouped } from '@shared/base/numbers'
import { languages, type Phrase } from '@shared/base/phrase'
import { roleSymbols, SAVE_IN_PYTHON } from '@shared/data/common/roles'
import type { Report } from '@shared/data/report'
import type { Figure, Table } from '../../figure/chapter'
import { columns, rows } from '../../figure/geometry'
import { text } from '../../figure/marks'
import { alignButton } from '../common/controls'
import { dataClouds } from './clouds'
import { constraintAndPairs, fitTable, leftOver } from './findings'
import { canTurn, type Context, reportOf } from './settings'

const titles: Record<Report['finding'], Phrase> = {
  rotation: { en: 'This encoder recovers $z$ up to a rotation', zh: '这个编码器恢复了 $z$，只差一个旋转' },
  near: { en: 'This encoder is near a rotation, with a little left over', zh: '这个编码器接近一个旋转，还剩一点残差' },
  linear: { en: 'This encoder is linear, but not a rotation', zh: '这个编码器是线性的，但不是旋转' },
  readable: {
    en: '$z$ can be read from this encoder, but it is no rotation',
    zh: '可以从这个编码器读出 $z$，但它不是旋转',
  },
  nonlinear: { en: 'This encoder does not recover $z$ up to a rotation', zh: '这个编码器没有把 $z$ 恢复到只差旋转' },
  collapsed: { en: 'This encoder has collapsed', zh: '这个编码器坍缩了' },
}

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

const tablesOf = ({
  r2,
  r2Forward,
  orthogonalityError,
  procrustesError,
  determinant,
  singularValues,
  spectrum,
  pairs,
}: Report): Table[] => [
  {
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
        floor: pairs?.floor,
        bound: pairs?.bound,
      }).map(([name, value]) => [name, value ?? '']),
      ...singularValues.map((value, i) => [`singularValue${i + 1}`, value]),
    ],
  },
  {
    name: 'nonlinear share',
    columns: ['degree', 'measured', 'standardError'],
    rows: spectrum
      ? [{ ...spectrum.nonlinear, degree: '2 and above' }, ...spectrum.degrees].map(
          ({ degree, measured, standardError }) => [degree, measured, standardError],
        )
      : [],
  },
]

export function figure(context: Context): Figure {
  const { settings, box } = context
  const report = reportOf(context)
  const explanation = explain(settings.report)
  if (!report)
    return {
      title: { en: 'Did your encoder recover $z$?', zh: '你的编码器恢复出 $z$ 了吗？' },
      marks: [],
      facts: [],
      explanation,
    }

  const [verdict, above, below] = rows(box, [46, 1, 320], 10)
  const [fitBox, shareBox, pairBox] = columns(below, [1.12, 1, 1], 40)
  const [count, drawn] = [grouped(report.rows), grouped(report.sample.rows)]
  const { label, action } = alignButton(context)
  return {
    title: titles[report.finding],
    marks: [
      text(report.verdict, [verdict.x, verdict.y + 8], { ink: 'muted', width: verdict.width, literal: true }),
      dataClouds(context, above, report),
      fitTable(fitBox, report),
      leftOver(shareBox, report),
      constraintAndPairs(pairBox, report),
    ],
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
    tables: tablesOf(report),
    films: canTurn(report) ? [{ label, ...action, seconds: 3 }] : [],
  }
}
