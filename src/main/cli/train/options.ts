import { Option } from 'commander'
import { grouped } from '@shared/base/numbers'
import { defaultTraining, methods, objectives, trainingLimits, type TrainingSettings } from '@shared/learning/settings'
import { type Arm, armSpreads } from '@shared/learning/worlds/arm'
import { namedMixings } from '@shared/learning/worlds/mixings'
import {
  type EngineOptions,
  jsonOption,
  numberOption,
  rhosOption,
  seedOption,
  wholeOption,
  workersOption,
} from '../common/options'

export const SAVED_POINTS = 10_000

const encoders = ['network', 'matched'] as const

/** The widest that any kind of run takes. Each runner checks its own limit. */
const dimensions = { min: 1, max: 1024 }

export interface TrainOptions extends EngineOptions, Arm, Omit<TrainingSettings, 'mixing'> {
  mixing?: string
  formula?: string
  world?: 'arm'
  data?: string[]
  encoder: (typeof encoders)[number]
  dim?: number
  /** One for all the latents, or one for each. */
  rho: number[]
  seed: number
  save?: string
}

const { method, objective, shape, learningRate, width, depth, steps } = defaultTraining

export const trainOptions = () => [
  new Option('--mixing <NAME>', 'how z is scrambled').choices([...namedMixings, 'coupling']),
  new Option('--formula <TEXT>', 'a typed mixing, such as "z1; z2 + z1^3"').conflicts('mixing'),
  new Option('--world <NAME>', 'learn from pictures of a jointed arm').choices(['arm']),
  wholeOption('--links <N>', "the arm's links", { min: 2, max: 3 }).default(2),
  numberOption('--spread <RADIANS>', "standard deviation of each joint's angle", armSpreads).default(0.6),
  new Option(
    '--data <FILE...>',
    'your own pairs: arrays x and x_next of shape (rows, …), in .npz, .safetensors or .npy',
  ),
  wholeOption('--dim <N>', 'latents to learn from --data, or of the coupling mixing (default: 2)', dimensions),
  new Option('--encoder <NAME>', 'a general network, or one built to fit the coupling mixing')
    .choices(encoders)
    .default('network'),
  new Option('--objective <NAME>', 'what keeps h from collapsing').choices(objectives).default(objective),
  new Option('--method <NAME>', 'how the encoder is found').choices(methods).default(method),
  numberOption('--shape <B>', 'generalised-normal shape of z; 2 is Gaussian', trainingLimits.shape).default(shape),
  numberOption('--lambda <L>', "the regulariser's final weight (default: the objective's own)", trainingLimits.lambda),
  numberOption('--learning-rate <A>', 'peak learning rate', trainingLimits.learningRate).default(learningRate),
  wholeOption('--width <W>', 'units in a hidden layer', trainingLimits.width).default(width),
  wholeOption('--depth <D>', 'hidden layers', trainingLimits.depth).default(depth),
  wholeOption('--steps <N>', 'training steps', trainingLimits.steps).default(steps),
  rhosOption().default([0.9], '0.9'),
  seedOption(),
  new Option(
    '--save <DIR>',
    `write h.npy and h_next.npy: for the rows of --data, or with z for ${grouped(SAVED_POINTS)} fresh pairs`,
  ),
  workersOption(),
  jsonOption(),
]
