import { grouped } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import { SAVE_PAIRS_IN_PYTHON } from '@shared/data/observations/names'
import type { OwnResult } from '@shared/data/observations/result'
import type { Figure } from '../../figure/chapter'
import { buttons } from '../../figure/controls'
import { columnOf, rowOf } from '../../figure/panel'
import { uncoverSetting } from '../common/covered'
import type { ChapterView } from '../common/views'
import { ownFinding } from './own-finding'
import { mosaicPanel, ownCloudPanel, pairsPanel } from './own-pictures'
import { ownLossPanel, ownScoresPanel } from './own-scores'
import type { Settings } from './settings'

const howTo = {
  en: `Open or drop .npz, .safetensors or two .npy files of pairs. In Python:\n${SAVE_PAIRS_IN_PYTHON}\nAdd z=z for a score; the learner never sees it.\nA saved scene of this chapter carries these thumbnails and the file names.`,
  zh: `打开或拖入样本对的 .npz、.safetensors 或两个 .npy 文件。在 Python 中：\n${SAVE_PAIRS_IN_PYTHON}\n加上 z=z 可以得到评分；学习时不会用到它。\n本章保存的场景会包含这些缩略图和文件名。`,
}

function explain(own: OwnResult | null): Phrase {
  if (!own) return howTo
  const [en, zh] = (['en', 'zh'] as const).map((language) =>
    ['', `${own.source}: ${own.arrays.join(', ')}`, ...(own.note ? [own.note[language]] : []), howTo[language]].join(
      '\n',
    ),
  )
  return { en, zh }
}

function factsOf({ rows, heldOutRows, shape, dimension, seed }: OwnResult): Figure['facts'] {
  const size = `$${shape.join('\\times ') || 1}$`
  return [
    { en: `${grouped(rows)} pairs of ${size} numbers`, zh: `${grouped(rows)} 个样本对，每个观测 ${size} 个数` },
    { en: `${grouped(heldOutRows)} held out`, zh: `留出 ${grouped(heldOutRows)} 对` },
    `$n=${dimension}$`,
    { en: `seed ${seed}`, zh: `种子 ${seed}` },
  ]
}

export const ownView: ChapterView<Settings> = {
  label: { en: 'Your own', zh: '你自己的观测' },
  enter: uncoverSetting('own'),

  figure(context) {
    const { own } = context.settings
    return {
      finding: () => ownFinding(own),
      panels: columnOf(
        [
          rowOf([pairsPanel(context), mosaicPanel(context), ownCloudPanel(context)], [0.62, 1.15, 1], 36),
          rowOf([ownLossPanel(own), ownScoresPanel(own)], [1.2, 1]),
        ],
        [2, 1],
      ),
      facts: own ? factsOf(own) : [{ en: 'no file yet', zh: '尚无文件' }],
      explanation: explain(own),
    }
  },

  controls: ({ settings: { own }, change }) => ({
    key: 'open-pairs',
    main: [
      buttons({
        id: 'open-pairs',
        label: { en: 'Open pairs…', zh: '打开样本对…' },
        primary: true,
        action: 'open-pairs',
      }),
      !!own &&
        buttons(
          { id: 'learn-again', label: { en: 'Learn again…', zh: '重新学习…' }, action: 'learn-again' },
          { id: 'save-h', label: { en: 'Save h…', zh: '保存 h…' }, action: 'save-h' },
        ),
    ],
    more: !!own && buttons({ id: 'clear-own', label: { en: 'Clear', zh: '清除' }, action: change({ own: null }) }),
  }),
}
