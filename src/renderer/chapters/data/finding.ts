import { languages, type Phrase } from '@shared/base/phrase'
import { assessPairs, type PairsAssessment } from '@shared/data/analysis/floor-and-bound'
import { keepsLengths } from '@shared/data/analysis/verdict'
import { latentNames, orthogonalName } from '@shared/data/analysis/wording'
import type { LatentReport } from '@shared/data/report'
import type { Finding } from '../../figure/chapter'
import { judgedFit } from './settings'

export const pending: Finding = {
  id: 'pending',
  headline: { en: 'Did your encoder recover $z$?', zh: '你的编码器恢复出 $z$ 了吗？' },
}

const headlines = (q: Phrase, lost: Phrase) => ({
  rotation: { en: `This encoder recovers $z$ up to ${q.en}`, zh: `这个编码器恢复了 $z$，只差一个${q.zh}` },
  near: { en: `This encoder is near ${q.en}, with a little left over`, zh: `这个编码器接近一个${q.zh}，还剩一点残差` },
  shifted: { en: `This encoder is ${q.en}, but shifted`, zh: `这个编码器是一个${q.zh}，但有平移` },
  embedded: {
    en: 'This encoder keeps the lengths of $z$, in a space of another width',
    zh: '这个编码器保持了 $z$ 的长度，但所在空间的维数不同',
  },
  linear: { en: 'This encoder is linear, but not a rotation', zh: '这个编码器是线性的，但不是旋转' },
  elementwise: {
    en: 'This encoder recovers each latent, up to order and a monotone bend',
    zh: '这个编码器恢复了每个潜变量，只差顺序和单调的弯曲',
  },
  readable: {
    en: '$z$ can be read from this encoder, but it is no rotation',
    zh: '可以从这个编码器读出 $z$，但它不是旋转',
  },
  noisy: { en: 'This encoder holds part of $z$, mixed with noise', zh: '这个编码器保留了 $z$ 的一部分，并混有噪声' },
  nonlinear: { en: 'This encoder does not recover $z$ up to a rotation', zh: '这个编码器没有把 $z$ 恢复到只差旋转' },
  lost: { en: `This encoder has lost ${lost.en}`, zh: `这个编码器丢失了${lost.zh}` },
  unrelated: { en: 'This encoder shows no sign of $z$', zh: '这个编码器中看不出 $z$ 的迹象' },
  collapsed: { en: 'This encoder has collapsed', zh: '这个编码器坍缩了' },
  undecided: { en: 'These rows are too few to judge this encoder', zh: '这些行太少，不足以评判这个编码器' },
})

const stricterChecks = {
  en: 'The three checks ask another question, whether h is exactly N(0, I), and here one fails.',
  zh: '三项检查问的是另一个问题：h 是否严格服从 N(0, I)；这里有检查未通过。',
}

function caseOf(report: LatentReport) {
  const { singularValues, procrustesError } = judgedFit(report)
  if (report.finding !== 'linear') return report.finding
  if (!keepsLengths(singularValues)) return 'linear'
  return procrustesError === null ? 'embedded' : 'shifted'
}

export interface DataAssessment {
  finding: Finding
  pairs?: PairsAssessment
}

export function assessData(report: LatentReport): DataAssessment {
  const id = caseOf(report)
  const pairs = assessPairs(report)
  const failsCheck = (id === 'rotation' || id === 'near') && Object.values(report.lamps).some(({ pass }) => !pass)
  const reasons = [failsCheck && stricterChecks, pairs?.unmet?.reason].filter((reason) => !!reason)
  // The explanation is a list of lines, so each reason ends its own.
  const [en, zh] = languages.map((language) => reasons.map((reason) => `${reason[language]}\n`).join(''))
  const lost = latentNames(report.heldOut?.lost.map((number) => number - 1) ?? [])
  const headline = headlines(orthogonalName(judgedFit(report).determinant), lost)[id]
  return { finding: { id, headline, reason: reasons.length > 0 ? { en, zh } : undefined }, pairs }
}
