import type { Phrase } from '../base/phrase'
import { Problem } from '../base/problem'
import { AmbiguityError } from './ambiguity'
import { problemIn } from './common/limits'
import type { Role } from './common/roles'
import { type Episodes, lagProblem } from './trajectories'

interface Pairing {
  episodeStarts?: number[]
  lag?: number
  notes: Phrase[]
}

interface Given {
  /** The file that holds h. */
  place: string
  rows: number
  roles: Role[]
  lag?: number
}

/** Decides which rows are pairs: those of the next-step arrays, or else rows a lag apart within an episode. */
export function pairingOf({ starts, doubt }: Episodes, { place, rows, roles, lag }: Given): Pairing {
  const unpaired = { episodeStarts: starts, notes: doubt ? [doubt] : [] }
  if (roles.includes('hNext')) {
    if (lag === undefined) return unpaired
    throw new Problem({
      en: 'The next step h′ is given already, so a lag cannot be used. Leave out one or the other.',
      zh: '已经给出了下一步 h′，因此不能再指定间隔。请去掉其中之一。',
    })
  }

  const needsPairs = lag !== undefined || !roles.includes('z')
  if (needsPairs && doubt) throw problemIn(place, doubt)
  if (!starts && lag === undefined) {
    if (!needsPairs) return unpaired
    throw new AmbiguityError({
      en: `${place}: h alone cannot be judged. Add the true latents z, or the next step h_next, or give a lag if the rows are successive frames.`,
      zh: `${place}：只有 h 无法作出判断。请添加真实潜变量 z 或下一步 h_next；若各行是连续的帧，也可以指定间隔。`,
    })
  }
  const paired = { episodeStarts: starts ?? [0], lag: lag ?? 1, notes: [] }
  const problem = lagProblem(paired.lag, paired.episodeStarts, rows)
  if (!problem) return paired
  if (needsPairs) throw problem
  return { ...unpaired, notes: [{ en: 'The episodes are too short to give pairs.', zh: '轨迹太短，无法构成样本对。' }] }
}
