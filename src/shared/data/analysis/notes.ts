import { fixed, grouped } from '../../base/numbers'
import type { Phrase } from '../../base/phrase'
import { roleSymbols } from '../common/roles'
import type { Dataset } from '../dataset'
import { MAX_NOTES } from '../report'
import { ROWS_TO_CHECK, rowsForSquares } from './dependence'
import type { Judgement } from './judge'
import { twoDigits } from './wording'

/** With fewer rows than this for each dimension, overfitting raises R² noticeably. */
const ROWS_PER_DIMENSION = 20

type Note = Phrase | false | undefined

const dependenceNote = (rows: number, dependence: number): Note =>
  dependence > 1 && {
    en: `Successive rows are dependent: ${grouped(rows)} count as about ${grouped(rows / dependence)}, which widens intervals and tolerances.`,
    zh: `相邻的行不独立：${grouped(rows)} 行约相当于 ${grouped(rows / dependence)} 个独立样本，区间和容差已相应放宽。`,
  }

function orderNote({ inputs }: Dataset): Note {
  const symbols = inputs.filter(({ byOrder }) => byOrder).map(({ role }) => roleSymbols[role])
  return (
    symbols.length > 0 && {
      en: `No name tells which is ${symbols.join(', ')}, so the order of the files decided.`,
      zh: `名称没有表明哪个是 ${symbols.join('、')}，因此按文件的顺序确定。`,
    }
  )
}

/** How z was read, and which array is off centre. */
function unitNotes({ evidence: { units, found }, lamps: { mean }, dependence }: Judgement): Note[] {
  const offset = twoDigits(mean.statistic)
  if (units.sharesMean && units.isOffCentre)
    return [{ en: 'z is off centre, and h carries its mean along.', zh: 'z 的均值不为 0，h 也带着这个均值。' }]
  const isCentred = mean.pass && rowsForSquares(found.rows, dependence.h) >= ROWS_TO_CHECK
  const ofH = isCentred ? { en: ' and h is not', zh: '，而 h 的均值为 0' } : { en: '', zh: '' }
  return [
    units.scaled && {
      en: 'The spread of z is not 1, so z was standardised.',
      zh: 'z 的标准差不是 1，因此先做了标准化。',
    },
    units.isOffCentre && {
      en: `z is off centre${ofH.en}, so z was centred.`,
      zh: `z 的均值不为 0${ofH.zh}，因此先将 z 中心化。`,
    },
    units.centred && !units.scaled && !units.isOffCentre && { en: 'z was centred.', zh: '已将 z 中心化。' },
    !mean.pass && { en: `h is off centre, by ${offset}.`, zh: `h 的均值不为 0，偏离了 ${offset}。` },
  ]
}

/** What qualifies a verdict on z and h. */
export function latentNotes(judgement: Judgement): Note[] {
  const { rows, meanZ, meanH, rankZ, rankH } = judgement.evidence.found
  const [n, m] = [meanZ.length, meanH.length]
  const chance = fixed(Math.min(1, rankH / (rows - 1)), 2)
  return [
    ...unitNotes(judgement),
    n !== m && {
      en: `z and h have ${n} and ${m} dimensions, so there is no Q, and a linear fit aligns them.`,
      zh: `z 有 ${n} 维而 h 有 ${m} 维，因此不存在 Q，改用线性拟合对齐。`,
    },
    rankZ < Math.min(n, rows - 1) && {
      en: `z varies in only ${rankZ} of its ${n} dimensions, so the slopes along the others are taken as 0.`,
      zh: `z 的 ${n} 维中只有 ${rankZ} 维在变化，其余方向的斜率按 0 计。`,
    },
    rows < ROWS_PER_DIMENSION * rankH && {
      en: `The rows are few: on those that it was fitted to, an unrelated h would score R² = ${chance} by chance.`,
      zh: `行数偏少：在用于拟合的行上，即使 h 与 z 无关，R² 也会碰巧达到 ${chance}。`,
    },
  ]
}

/** All that a reader needs to know before trusting the figures. Past the limit, the last note counts the others. */
export function notesOn(dataset: Dataset, dependence: number, own: Note[]): Phrase[] {
  const notes = [...dataset.notes, dependenceNote(dataset.h.rows, dependence), ...own, orderNote(dataset)].filter(
    (note) => !!note,
  )
  const more = notes.length - MAX_NOTES + 1
  const others = { en: `There are ${more} more notes on these files.`, zh: `这些文件另有 ${more} 条说明。` }
  return more > 1 ? [...notes.slice(0, MAX_NOTES - 1), others] : notes
}
