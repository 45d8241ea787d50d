import { lazy } from '@shared/base/memoize'
import { grouped } from '@shared/base/numbers'
import { verbatim } from '@shared/base/phrase'
import { planOf } from '@shared/learning/dimensions/settings'
import { mixingNames } from '@shared/learning/worlds/mixings'
import { choice } from '../../figure/controls'
import { atLeast, NARROW, type Panel, rowOf } from '../../figure/panel'
import { rhoFact, seedFact } from '../common/facts'
import type { ChapterView } from '../common/views'
import { runRhoControl, runSeedControl, sweepButton } from './controls'
import { published, publishedChart, trainedChart } from './dimension-charts'
import { askRuns } from './dimension-runs'
import { assessDimensions, untrainedFinding } from './dimensions-finding'
import { trainedMapBehind } from './history'
import { leaveWith } from './memory'
import { type Context, type Settings, sweptDimensions } from './settings'

const shape = atLeast(NARROW, 520, { maxHeightPerWidth: 1.3 })

const publishedPanel: Panel = {
  id: 'published',
  name: { en: 'The authors’ figures', zh: '论文作者的数字' },
  shape,
  draw: publishedChart,
  tables: () => [
    {
      name: 'published',
      columns: ['dimension', 'objective', 'r2'],
      rows: (['sigreg', 'infonce'] as const).flatMap((name) => published[name].map(([n, r2]) => [n, name, r2])),
    },
  ],
}

function pairsFact({ scene: { rho, seed }, settings }: Context) {
  const { pairs } = planOf({ dimension: settings.largestDimension, objective: 'sigreg', rho, seed })
  return {
    en: `up to ${grouped(pairs)} pairs a run, after any restarts`,
    zh: `除重启外，每次训练至多 ${grouped(pairs)} 对`,
  }
}

const largestControl = ({ settings, change }: Context) =>
  choice(
    { id: 'largest', label: { en: 'Largest n', zh: '最大维数 n' }, value: String(settings.largestDimension) },
    Object.fromEntries(sweptDimensions.slice(1).map((n) => [n, verbatim(grouped(n))])),
    (n) => change({ largestDimension: Number(n) }),
  )

export const dimensions: ChapterView<Settings> = {
  label: { en: 'Scale', zh: '高维' },

  figure(context) {
    const { scene, settings, shows } = context
    const runs = lazy(() => askRuns(context))
    const trained: Panel = {
      id: 'recovery',
      name: { en: 'Recovery in each dimension', zh: '各维数下的恢复效果' },
      shape,
      draw: (box) => trainedChart(box, runs(), settings.largestDimension),
      tables: () => [
        {
          name: 'dimensions',
          columns: ['dimension', 'objective', 'r2', 'linearR2'],
          rows: runs().points.map(({ dimension, objective, r2, linearR2 }) => [dimension, objective, r2, linearR2]),
        },
      ],
    }
    return {
      // Without its chart the headline only asks the question, and so trains nothing.
      finding: () => (shows('recovery') ? assessDimensions(runs(), scene.rho) : untrainedFinding),
      panels: rowOf([trained, publishedPanel]),
      facts: [
        rhoFact(scene),
        mixingNames.coupling,
        { en: 'matched encoder', zh: '匹配编码器' },
        pairsFact(context),
        seedFact(scene),
      ],
      explanation: {
        en: 'Four coupling layers scramble z. The encoder is built to fit them: it has the form of their inverse, and learns its matrices from pairs of x, starting at random. Each line up the chart is one more nine in R².',
        zh: '四个耦合层把 z 打乱。编码器是专为它们构造的：具有其逆映射的形式，从随机权重出发，只用 x 的样本对学习矩阵。图中每向上一格，R² 就多一个 9。',
      },
      keep: shows('recovery') ? runs().keep : undefined,
      leave: leaveWith(trainedMapBehind(context)),
    }
  },

  controls: (context) => ({
    key: 'sweep',
    main: [sweepButton(context, askRuns(context).done), largestControl(context), runRhoControl(context)],
    more: [runSeedControl(context)],
  }),
}
