import { grouped } from '@shared/base/numbers'
import { languages, type Phrase } from '@shared/base/phrase'
import { listed } from '@shared/data/analysis/wording'
import { roleSymbols, SAVE_IN_PYTHON } from '@shared/data/common/roles'
import type { LatentReport, Report } from '@shared/data/report'
import type { Figure } from '../../figure/chapter'
import type { Context } from './settings'

const howTo = {
  en: `Open or drop .npy, .npz, .safetensors or text files of z and h. In Python:\n${SAVE_IN_PYTHON}\nWithout z, give h and h_next, or trajectories shaped (episodes, time, dimensions).\nA saved PNG or lecture carries the drawn rows, their labels and the file names.`,
  zh: `打开或拖入 z 和 h 的 .npy、.npz、.safetensors 或文本文件。在 Python 中：\n${SAVE_IN_PYTHON}\n没有 z 时，可给出 h 和 h_next，或形状为（轨迹，时间，维数）的数组。\n保存的 PNG 或讲座会包含所绘制的行、其标签和文件名。`,
}

const notHeldOut = {
  en: 'This was measured with no rows held out, which can flatter an encoder. Open the files again to check it.',
  zh: '这次测量没有留出任何行，可能高估编码器。请重新打开文件加以核对。',
}

export const hypothesisNames = {
  gaussianZ: { en: 'standard Gaussian $z$', zh: '$z$ 为标准高斯' },
  oneRho: { en: 'one $\\rho$', zh: '单一的 $\\rho$' },
  centredH: { en: 'centred $h$', zh: '$h$ 的均值为 0' },
}
export const hypothesisIds = ['gaussianZ', 'oneRho', 'centredH'] as const

export const notesOf = (report: Report): Phrase[] =>
  report.dimension !== null && !report.heldOut ? [notHeldOut, ...report.notes] : report.notes

/** What was read as what, and every caution, above the instructions. */
export function explain(report: Report | null): Phrase {
  if (!report) return howTo
  const sources = report.inputs.map(
    ({ role, file, part }) => `${roleSymbols[role]}: ${[file, part].filter(Boolean).join(', ')}`,
  )
  const spectrum = report.dimension === null ? null : report.spectrum
  const cautions = [...notesOf(report), spectrum?.caveat, spectrum?.support].filter((note) => !!note)
  const [en, zh] = languages.map((language) =>
    [...sources, ...cautions.map((note) => note[language]), howTo[language]].join('\n'),
  )
  return { en, zh }
}

function judgingFacts({ heldOut, hypotheses }: LatentReport): Figure['facts'] {
  if (!heldOut) return [{ en: 'no rows held out', zh: '未留出任何行' }]
  const failed = listed(hypothesisIds.filter((id) => hypotheses?.[id] === false).map((id) => hypothesisNames[id]))
  return [
    heldOut.by === 'episode'
      ? { en: 'held out by episode', zh: '按轨迹留出' }
      : { en: 'held out in blocks', zh: '按块留出' },
    heldOut.standardised
      ? { en: '$z$ standardised', zh: '$z$ 已标准化' }
      : heldOut.centred && { en: '$z$ centred', zh: '$z$ 已中心化' },
    !!failed.en && { en: `fails: ${failed.en}`, zh: `不成立：${failed.zh}` },
  ]
}

/** The footer repeats the qualifiers in brief, since a single panel may be all that is shown or saved. */
export function factsOf({ settings, shows }: Context, report: Report, drawn = report.rows): Figure['facts'] {
  const { rows, effectiveRows = rows, lag } = report
  const [count, worth, notes] = [grouped(rows), grouped(effectiveRows), notesOf(report).length]
  return [
    settings.report
      ? { en: 'your data', zh: '你的数据' }
      : {
          en: 'example: trained on the twist by this app, stopped early',
          zh: '示例：本程序在扭转数据上训练，提前停止',
        },
    effectiveRows < rows
      ? { en: `${count} dependent rows, worth about ${worth}`, zh: `${count} 个不独立的行，约合 ${worth} 个` }
      : { en: `measured from ${count} rows`, zh: `实测自 ${count} 行` },
    drawn < rows && { en: `${grouped(drawn)} drawn`, zh: `绘制 ${grouped(drawn)} 行` },
    !!lag && { en: `lag ${lag}`, zh: `间隔 ${lag}` },
    ...(report.dimension === null
      ? [{ en: 'no true $z$: the checks are necessary, not sufficient', zh: '没有真实的 $z$：这些检查必要而不充分' }]
      : judgingFacts(report)),
    notes > 0 &&
      !shows('verdict') && {
        en: `${notes} ${notes > 1 ? 'notes' : 'note'} on the verdict not shown`,
        zh: `结论的 ${notes} 条说明未显示`,
      },
  ]
}
