import { Option } from 'commander'
import * as v from 'valibot'
import { verbatim } from '@shared/base/phrase'
import { Problem } from '@shared/base/problem'
import { couplingDimensions, namedMixings } from '@shared/learning/worlds/mixings'
import {
  defaultTraining,
  methods,
  objectives,
  runSchema,
  trainingLimits,
  type TrainingSettings,
} from '@shared/learning/settings'
import { numberOption, wholeOption } from './options'

export interface SettingsOptions extends Omit<TrainingSettings, 'mixing'> {
  mixing?: string
  formula?: string
  dim?: number
}

const { method, objective, shape, learningRate, width, depth, steps } = defaultTraining

export const settingsOptions = () => [
  new Option('--mixing <NAME>', 'how z is scrambled').choices([...namedMixings, 'coupling']),
  new Option('--formula <TEXT>', 'a typed mixing, such as "z1; z2 + z1^3"').conflicts('mixing'),
  wholeOption('--dim <N>', 'dimension of the coupling mixing (default: 2)', couplingDimensions),
  new Option('--objective <NAME>', 'what keeps h from collapsing').choices(objectives).default(objective),
  new Option('--method <NAME>', 'how the encoder is found').choices(methods).default(method),
  numberOption('--shape <B>', 'generalised-normal shape of z; 2 is Gaussian', trainingLimits.shape).default(shape),
  numberOption('--lambda <L>', "the regulariser's final weight (default: the objective's own)", trainingLimits.lambda),
  numberOption('--learning-rate <A>', 'peak learning rate', trainingLimits.learningRate).default(learningRate),
  wholeOption('--width <W>', 'units in a hidden layer', trainingLimits.width).default(width),
  wholeOption('--depth <D>', 'hidden layers', trainingLimits.depth).default(depth),
  wholeOption('--steps <N>', 'training steps', trainingLimits.steps).default(steps),
]

const refuse = (message: string) => new Problem(verbatim(message))

export function settingsOf({ mixing: kind, formula, dim, ...rest }: SettingsOptions): TrainingSettings {
  if (kind === undefined && formula === undefined) throw refuse('Give --mixing or --formula.')
  if (dim !== undefined && kind !== 'coupling') throw refuse('Only --mixing coupling takes --dim.')
  const { success, output, issues } = v.safeParse(runSchema.entries.settings, {
    ...rest,
    mixing: { kind: kind ?? 'formula', text: formula, dimension: dim ?? 2 },
  })
  if (success) return output
  const path = v.getDotPath(issues[0])
  throw refuse(`--${path === 'mixing.text' ? 'formula' : path} ${issues[0].message}`)
}
