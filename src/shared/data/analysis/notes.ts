import type { Phrase } from '../../base/phrase'
import type { Recovery } from '../../math/recovery'
import { roleSymbols } from '../common/roles'
import type { DataInput } from '../report'

/** With fewer rows than this for each dimension, overfitting raises R² noticeably. */
const ROWS_PER_DIMENSION = 20

/** What a reader needs to know before trusting the figures. */
export function notesOn({ rows, meanZ, meanH, rankZ, rankH }: Recovery, inputs: DataInput[]): Phrase[] {
  const notes: Phrase[] = []
  const [n, m] = [meanZ.length, meanH.length]
  const symbols = inputs.filter(({ byOrder }) => byOrder).map(({ role }) => roleSymbols[role])
  if (symbols.length > 0)
    notes.push({
      en: `No name tells which is ${symbols.join(', ')}, so the order of the files decided.`,
      zh: `名称没有表明哪个是 ${symbols.join('、')}，因此按文件的顺序确定。`,
    })
  if (n !== m)
    notes.push({
      en: `z has ${n} dimensions and h has ${m}, so there is no Q; h is aligned to z by least squares.`,
      zh: `z 有 ${n} 维而 h 有 ${m} 维，因此不存在 Q；h 通过最小二乘与 z 对齐。`,
    })
  if (rankZ < n)
    notes.push({
      en: `z varies in only ${rankZ} of its ${n} dimensions, so the slopes along the others are taken as 0.`,
      zh: `z 的 ${n} 维中只有 ${rankZ} 维在变化，其余方向的斜率按 0 计。`,
    })
  if (rows < ROWS_PER_DIMENSION * rankH) {
    const chance = (rankH / (rows - 1)).toFixed(2)
    notes.push({
      en: `The rows are few for so many dimensions: an unrelated h would score R² = ${chance} by chance.`,
      zh: `相对于维数，行数偏少：即使 h 与 z 无关，R² 也会碰巧达到 ${chance}。`,
    })
  }
  return notes
}
