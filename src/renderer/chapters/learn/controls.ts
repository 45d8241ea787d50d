import type { Phrase } from '@shared/base/phrase'
import { type Edit, together } from '@shared/document/scene'
import { untrainedJob } from '@shared/engine/jobs/learning/train'
import { letterName, lettersIn } from '@shared/formula/parameters'
import { parseFormula } from '@shared/formula/parse'
import { mixingNames, type MixingSpec } from '@shared/learning/worlds/mixings'
import { lambdaOf, objectiveNames, trainingLimits, type TrainingSettings, WIDTH_STEP } from '@shared/learning/settings'
import { buttons, choice, type ControlList, type NumberControl } from '../../figure/controls'
import { dimensionChoice, rhoControl, seedControl, shapeControl } from '../common/controls'
import { formulaControl } from '../common/formula-control'
import { nextSeed } from '../common/next-seed'
import { changeRun, memoryOf, remember } from './memory'
import { type Context, runOf } from './settings'

const TOO_FEW = {
  en: 'A mixing needs two or three components, parted by “;”.',
  zh: '混合映射需要两个或三个分量，用“;”分隔。',
}

function refuseMixing(typed: string): Phrase | undefined {
  const [letter] = lettersIn(typed).map(letterName)
  if (letter)
    return {
      en: `A mixing has no sliders: write a number in place of ${letter}.`,
      zh: `混合映射没有滑块：请把 ${letter} 换成数字。`,
    }
  return parseFormula(typed).length < 2 ? TOO_FEW : undefined
}

const EXAMPLE_FORMULA: MixingSpec = { kind: 'formula', text: 'z1 + tanh(2*z2); z2 - tanh(z1)' }

const changeTraining = ({ change }: Context, changes: Partial<TrainingSettings>): Edit =>
  changeRun(change(({ training }) => ({ training: { ...training, ...changes } })))

const changingRun = (control: NumberControl): NumberControl => ({
  ...control,
  set: (value) => changeRun(control.set(value)),
})

export const runRhoControl = ({ scene }: Context) => changingRun(rhoControl(scene))
export const runSeedControl = ({ scene }: Context) => changingRun(seedControl(scene))

export const anotherSeed = { label: { en: 'Another seed', zh: '换个种子' }, action: changeRun(nextSeed) }

/** Cancels or resumes the runs of a figure's `recovery` panel, and offers another seed once they are done. */
export function sweepButton({ settings, shows, change }: Context, done: boolean): ControlList {
  if (done) return buttons({ id: 'sweep', ...anotherSeed })
  const isShown = shows('recovery')
  const sweeping = settings.sweeping && isShown
  const label = sweeping ? { en: 'Cancel the sweep', zh: '取消扫描' } : { en: 'Run the sweep', zh: '开始扫描' }
  return buttons({
    id: 'sweep',
    label,
    primary: !sweeping,
    disabled: !isShown,
    action: change({ sweeping: !sweeping }),
  })
}

const freshMixing = (kind: MixingSpec['kind'], typed: MixingSpec = EXAMPLE_FORMULA): MixingSpec =>
  kind === 'coupling' ? { kind, dimension: 2 } : kind === 'formula' ? typed : { kind }

export function mixingControls(context: Context): ControlList {
  const run = runOf(context)
  const { mixing } = run.settings
  const typed = mixing.kind === 'formula' ? mixing : memoryOf(context.scene).typed
  const choose = (chosen: MixingSpec) => changeTraining(context, { mixing: chosen })
  return [
    choice({ id: 'mixing', label: { en: 'Mixing', zh: '混合' }, value: mixing.kind }, mixingNames, (kind) =>
      together(remember({ typed }), choose(freshMixing(kind, typed))),
    ),
    mixing.kind === 'coupling' && dimensionChoice(mixing.dimension, (dimension) => choose({ ...mixing, dimension })),
    mixing.kind === 'formula' &&
      formulaControl('g(z) =', mixing.text, (text) => choose({ ...mixing, text }), {
        refuse: refuseMixing,
        probe: (text, ask) =>
          void ask(untrainedJob, { ...run, settings: { ...run.settings, mixing: { ...mixing, text } } }),
      }),
  ]
}

export const objectiveControl = (context: Context): ControlList =>
  choice(
    { id: 'objective', label: { en: 'Objective', zh: '目标' }, value: context.settings.training.objective },
    objectiveNames,
    (objective) => changeTraining(context, { objective, lambda: undefined }),
  )

export const worldControl = (context: Context): NumberControl =>
  shapeControl(context.settings.training.shape, (shape) => changeTraining(context, { shape }))

const trainingSlider = (
  context: Context,
  id: keyof typeof trainingLimits,
  label: Phrase,
  style: Partial<NumberControl>,
  rounded = (value: number) => value,
): NumberControl => ({
  type: 'number',
  id,
  label,
  value: context.settings.training[id] ?? lambdaOf(context.settings.training, context.scene.rho),
  decimals: 0,
  ...trainingLimits[id],
  ...style,
  set: (value) => changeTraining(context, { [id]: rounded(value) }),
})

/** What the gradient method can be tuned by. */
export const networkControls = (context: Context): ControlList => [
  context.settings.training.objective !== 'alignment' &&
    trainingSlider(
      context,
      'lambda',
      { en: 'Constraint λ', zh: '约束权重 λ' },
      { decimals: 4, scale: 'log', min: 1e-4 },
    ),
  trainingSlider(context, 'learningRate', { en: 'Learning rate', zh: '学习率' }, { decimals: 5, scale: 'log' }),
  trainingSlider(
    context,
    'width',
    { en: 'Units a layer', zh: '每层单元数' },
    { step: WIDTH_STEP },
    (width) => WIDTH_STEP * Math.round(width / WIDTH_STEP),
  ),
  trainingSlider(context, 'depth', { en: 'Layers', zh: '层数' }, {}),
]

export const stepsControl = (context: Context): NumberControl =>
  trainingSlider(context, 'steps', { en: 'Training steps', zh: '训练步数' }, { scale: 'log' })
