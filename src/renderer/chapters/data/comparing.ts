import { type Phrase, verbatim } from '@shared/base/phrase'
import type { Comparing } from '../../figure/chapter'
import { alignedTrait } from '../common/traits'
import { type Settings, variantOf } from './settings'

const hasCheckpoints = ({ report }: Settings) => report?.dimension !== null && !!report?.checkpoints

function nameOf({ report }: Settings): Phrase {
  if (!report) return { en: 'the example', zh: '示例' }
  const file = report.inputs.findLast(({ role }) => role === 'h')?.file
  return file ? verbatim(file) : { en: 'your data', zh: '你的数据' }
}

export const comparing: Comparing<Settings> = {
  telling: ['h', 'fit', 'curve', 'correlations', 'table', 'nonlinear'],
  // Beside data that has no checkpoints, A's last one makes the same figure.
  follow: (a, b) => (hasCheckpoints(a) ? { lastInDetail: hasCheckpoints(b) ? b.lastInDetail : true } : {}),
  traits: ({ settings }) => [
    // What was measured tells two sets apart, and is far shorter than their rows.
    {
      id: 'data',
      name: { en: 'Data', zh: '数据' },
      value: nameOf(settings),
      key: { ...settings.report, sample: null },
    },
    !!settings.report?.lag && {
      id: 'lag',
      name: { en: 'Lag', zh: '间隔' },
      value: verbatim(String(settings.report.lag)),
      isEquation: true,
    },
    !variantOf(settings) && { ...alignedTrait(settings.aligned), isMinor: true },
  ],
}
