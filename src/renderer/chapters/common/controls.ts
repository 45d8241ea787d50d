import type { Phrase } from '@shared/base/phrase'
import { type Limits, limits } from '@shared/base/validators'
import { type Edit, type Scene, set } from '@shared/document/scene'
import { worldShapes } from '@shared/math/worlds'
import type { FigureContext } from '../../figure/context'
import { choice, type ChoiceControl, type NumberControl, type ToggleControl, tween } from '../../figure/controls'

type SharedNumber = 'rho' | 'seed' | 'speed' | 'points' | 'samples'

const numberOf =
  (id: SharedNumber, label: Phrase, style: Pick<NumberControl, 'decimals'> & Partial<NumberControl>) =>
  (scene: Scene): NumberControl => ({
    type: 'number',
    id,
    label,
    value: scene[id],
    ...limits[id],
    ...style,
    set: (value) => set({ [id]: value }),
  })

export const rhoControl = numberOf('rho', { en: 'Correlation ρ', zh: '相关系数 ρ' }, { decimals: 2 })
export const seedControl = numberOf('seed', { en: 'Seed', zh: '随机种子' }, { decimals: 0, scale: 'plain' })
export const speedControl = numberOf('speed', { en: 'Speed', zh: '速度' }, { decimals: 1, scale: 'log', unit: '×' })
export const pointsControl = numberOf('points', { en: 'Points', zh: '点数' }, { decimals: 0, scale: 'log' })

const samplesControl = numberOf(
  'samples',
  { en: 'Measured pairs', zh: '测量样本对' },
  { decimals: 0, scale: 'log', max: 1e7 },
)

type KeysOf<Settings, Value> = { [Key in keyof Settings]: Settings[Key] extends Value ? Key : never }[keyof Settings] &
  string

/** A slider for one of the chapter's own settings. */
export const settingSlider = <Settings>(
  { settings, change }: FigureContext<Settings>,
  id: KeysOf<Settings, number>,
  label: Phrase,
  style: Limits & Pick<NumberControl, 'decimals' | 'scale' | 'unit'>,
): NumberControl => ({
  type: 'number',
  id,
  label,
  value: settings[id] as number,
  ...style,
  set: (value) => change({ [id]: value } as Partial<Settings>),
})

export const settingToggle = <Settings>(
  { settings, change }: FigureContext<Settings>,
  id: KeysOf<Settings, boolean>,
  label: Phrase,
): ToggleControl => ({
  type: 'toggle',
  id,
  label,
  value: settings[id] as boolean,
  set: (value) => change({ [id]: value } as Partial<Settings>),
})

/** 2D or 3D, for a chapter that keeps its own dimension. */
export const settingDimension = <Settings extends { dimension: 2 | 3 }>({
  settings,
  change,
}: FigureContext<Settings>) =>
  dimensionChoice(settings.dimension, (dimension) => change({ dimension } as Partial<Settings>))

export const dimensionChoice = (value: number, setDimension: (dimension: 2 | 3) => Edit): ChoiceControl =>
  choice<string>(
    { id: 'dimension', label: { en: 'Dimension', zh: '维数' }, layout: 'row', value: String(value) },
    { 2: { en: '2D', zh: '二维' }, 3: { en: '3D', zh: '三维' } },
    (dimension) => setDimension(dimension === '2' ? 2 : 3),
  )

/** What every measured figure keeps under "More". */
export const samplingControls = (scene: Scene): NumberControl[] => [samplesControl(scene), seedControl(scene)]

/** The exponent of a generalised-normal world: 2 is Gaussian. */
export const shapeControl = (value: number, setShape: (shape: number) => Edit): NumberControl => ({
  type: 'number',
  id: 'shape',
  label: { en: 'World shape β', zh: '世界的形状 β' },
  value,
  ...worldShapes,
  decimals: 1,
  scale: 'log',
  set: setShape,
})

/** Animates the fitted Q away, or back again. */
export function alignButton<Settings extends { aligned: number }>(
  { settings, change }: FigureContext<Settings>,
  also: Partial<Settings> = {},
) {
  const back = settings.aligned > 0.5
  const label = back ? { en: 'Turn again', zh: '重新转开' } : { en: 'Align back', zh: '对齐还原' }
  const action = tween(back ? 1.2 : 2, settings.aligned, back ? 0 : 1, (aligned) => change({ ...also, aligned }))
  return { id: 'align', label, key: 'KeyA', action }
}

/** A menu of examples. It reads “Your own” while none of them is `chosen`. */
export function exampleMenu(label: Phrase, options: ChoiceControl['options'], chosen?: string): ChoiceControl {
  const own = { id: 'own', label: { en: 'Your own', zh: '自定义' }, edit: (scene: Scene) => scene }
  return {
    type: 'choice',
    id: 'example',
    label,
    value: chosen ?? own.id,
    options: chosen ? options : [...options, own],
  }
}
