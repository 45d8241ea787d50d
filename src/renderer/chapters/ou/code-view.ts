import { readout, readoutTex } from '@shared/base/readout'
import { set } from '@shared/document/scene'
import { RECIPE_PAIRS } from '@shared/engine/jobs/pair-recipes'
import type { Finding } from '../../figure/chapter'
import { codeBlock } from '../../figure/charts/code'
import { buttons } from '../../figure/controls'
import { text } from '../../figure/marks'
import { atLeast, columnOf, type Panel, rowOf } from '../../figure/panel'
import { rhoControl, samplingControls } from '../common/controls'
import { rhoFact, seedFact } from '../common/facts'
import type { ChapterView } from '../common/views'
import { recipePanel, recipes } from './code-recipes'
import type { Settings } from './settings'
import { worked } from './worked'

/** The ρ of the authors' experiment in two dimensions. */
const REFERENCE_RHO = 0.95

const explanation = {
  en: 'The function step takes one OU step with fresh noise. A parent and its child correlate at ρ. Two children are two steps apart, back to their parent and forward again, so they correlate at ρ². The dots come from the same recipe with the app’s own random numbers, so running the code gives other dots with the same law.',
  zh: '函数 step 用新抽取的噪声走一步 OU 转移。父样本与子样本的相关系数是 ρ。两个子样本相隔两步：先回到父样本，再向前一步，所以相关系数是 ρ²。图中的点按同样的做法、用本应用自己的随机数生成；运行这段代码会得到另一批点，但分布相同。',
}

const listing = (rho: number) => [
  'from numpy.random import randn',
  '',
  `rho = ${readout(rho)}`,
  'size = (1 - rho**2) ** 0.5',
  '',
  'def step(z):',
  '    eta = randn(*z.shape)',
  '    return rho * z + size * eta',
  '',
  `z = randn(${RECIPE_PAIRS})`,
  recipes.parent.code,
  recipes.siblings.code,
]

const codePanel = (rho: number): Panel => ({
  id: 'code',
  name: { en: 'Code', zh: '代码' },
  shape: atLeast(440, 460, { maxWidth: 660, maxHeightPerWidth: 1.4 }),
  draw: (box) =>
    worked(box, { title: { en: 'Making pairs, in Python', zh: '用 Python 生成样本对' } }, (room) =>
      codeBlock(listing(rho), room),
    ),
})

const referenceValues = [REFERENCE_RHO, REFERENCE_RHO ** 2].map((value) => readoutTex(value))
const referenceWords = {
  en: `Their experiment in 2D takes $\\rho=${referenceValues[0]}$, so its pairs correlate at $${referenceValues[1]}$.`,
  zh: `他们的二维实验取 $\\rho=${referenceValues[0]}$，所以其样本对的相关系数是 $${referenceValues[1]}$。`,
}

const referencePanel: Panel = {
  id: 'reference',
  name: { en: 'The authors’ choice', zh: '论文作者的做法' },
  shape: atLeast(440, 170, { maxWidth: 660, maxHeight: 200 }),
  draw: (box) =>
    worked(box, { title: { en: 'The authors pair two children', zh: '论文作者用的是两个子样本' } }, (room) =>
      text(referenceWords, [room.x, room.y + 14], { size: 27, width: room.width, lines: 3 }),
    ),
}

function assessRecipes(rho: number): Finding {
  const [first, second] = [rho, rho * rho].map((value) => `$${readoutTex(value)}$`)
  return rho === 0 || rho === 1
    ? {
        id: 'alike',
        headline: {
          en: `At $\\rho=${rho}$ both ways of pairing give correlation ${rho}`,
          zh: `$\\rho=${rho}$ 时，两种配对方式的相关系数都是 ${rho}`,
        },
      }
    : {
        id: 'squared',
        headline: {
          en: `Parent and child correlate at ${first}, but two children at ${second}`,
          zh: `父子样本的相关系数是 ${first}，两个子样本却是 ${second}`,
        },
      }
}

export const codeView: ChapterView<Settings> = {
  label: { en: 'Sampling code', zh: '采样代码' },
  figure(context) {
    const { scene } = context
    const left = columnOf([codePanel(scene.rho), referencePanel], [1, 'fit'])
    return {
      finding: () => assessRecipes(scene.rho),
      panels: rowOf(
        [left, rowOf([recipePanel(context, 'parent'), recipePanel(context, 'siblings')], [], 36)],
        [1, 1.7],
        36,
      ),
      facts: [rhoFact(scene), seedFact(scene)],
      explanation,
    }
  },
  controls: ({ scene }) => ({
    key: 'rho',
    main: [
      rhoControl(scene),
      buttons({
        id: 'reference-rho',
        label: { en: `Use the authors’ ρ = ${REFERENCE_RHO}`, zh: `取论文作者的 ρ = ${REFERENCE_RHO}` },
        action: set({ rho: REFERENCE_RHO }),
        disabled: scene.rho === REFERENCE_RHO,
      }),
    ],
    more: samplingControls(scene),
  }),
}
