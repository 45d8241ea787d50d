// What every chapter that trains an encoder may find of its run.

/** Under this R², an encoder has recovered nothing. Chance alone gives a few hundredths. */
export const NOTHING_RECOVERED = 0.2
/** From this R² on, every coordinate is there. */
export const RECOVERED = 0.9

/** A cloud with less variance than this in a coordinate is drawn as little more than a point. */
const COLLAPSED = 0.02
/** A rise in w₁ or R², or a relative fall in variance, of this much is a trend and no noise. */
export const TREND = 0.1

const unconstrained = {
  en: 'A single point has no loss at all, and this objective has no constraint against it.',
  zh: '缩成一点时损失为零，而这个目标没有任何约束来阻止它。',
}

export const collapseCases = {
  collapsing: {
    headline: { en: 'With nothing to hold it open, the cloud is collapsing', zh: '没有约束撑着，点云正在坍缩' },
    reason: unconstrained,
  },
  collapsed: {
    headline: { en: 'With nothing to hold it open, the cloud collapses', zh: '没有约束撑着，点云就坍缩了' },
    reason: unconstrained,
  },
  overpowered: {
    headline: { en: 'The cloud has collapsed in spite of the constraint', zh: '尽管有约束，点云还是坍缩了' },
  },
}

/** How a cloud has shrunk since the start, if that is worth saying. `isFree` tells that nothing holds it open. */
export function collapseOf(
  start: { variance: number },
  now: { variance: number },
  { isFree, ended }: { isFree: boolean; ended: boolean },
): keyof typeof collapseCases | undefined {
  const shrunk = now.variance < (1 - TREND) * start.variance
  const collapsed = shrunk && now.variance < COLLAPSED
  if (!isFree) return collapsed ? 'overpowered' : undefined
  return !shrunk ? undefined : collapsed && ended ? 'collapsed' : 'collapsing'
}

const tie = {
  en: 'Every encoder of one size has the same loss here. Any likeness to z is owed to the mixing or to chance.',
  zh: '此时同样大小的编码器损失都相同。结果即使像 z，也只是出于混合映射本身或偶然。',
}

export const tieCases = {
  unrelated: {
    headline: {
      en: 'At $\\rho=0$ pairs are unrelated, so nothing can be learned from them',
      zh: '$\\rho=0$ 时样本对互不相关，从中什么也学不到',
    },
    reason: tie,
  },
  identical: {
    headline: {
      en: 'At $\\rho=1$ pairs are identical, so nothing can be learned from them',
      zh: '$\\rho=1$ 时样本对完全相同，从中什么也学不到',
    },
    reason: tie,
  },
}
