import { limits } from '@shared/base/validators'
import { type Edit, set, together } from '@shared/document/scene'
import { objectiveNames } from '@shared/learning/settings'
import { armSpreads } from '@shared/learning/worlds/arm'
import { type Button, choice, type NumberControl } from '../../figure/controls'
import { rhoControl, seedControl, settingSlider } from '../common/controls'
import { resetClock } from './clock'
import type { Context, Settings } from './settings'

/** Wraps an edit that leads to another run, whose encoder is untrained unless the scene holds it. */
const changeRun = ({ change, settings }: Context, edit: Edit): Edit =>
  together(edit, change({ aligned: 0 }), settings.view === 'train' ? resetClock : set({}))

const changing = (context: Context, control: NumberControl): NumberControl => ({
  ...control,
  set: (value) => (value === control.value ? set({}) : changeRun(context, control.set(value))),
})

const changeSettings = (context: Context, changes: Partial<Settings>) => changeRun(context, context.change(changes))

/** The controls of all that a run depends on. */
export function runControls(context: Context) {
  const { scene, settings } = context
  const spreadLabel = { en: 'Spread', zh: '角度幅度' }
  return {
    links: choice<string>(
      { id: 'links', label: { en: 'Links', zh: '连杆数' }, layout: 'row', value: String(settings.links) },
      { 2: { en: '2 links', zh: '两节连杆' }, 3: { en: '3 links', zh: '三节连杆' } },
      (links) => changeSettings(context, { links: links === '2' ? 2 : 3 }),
    ),
    spread: changing(
      context,
      settingSlider(context, 'spread', spreadLabel, { ...armSpreads, decimals: 2, unit: ' rad' }),
    ),
    rho: changing(context, rhoControl(scene)),
    lastRho: changing(context, {
      ...rhoControl(scene),
      id: 'lastRho',
      label: { en: 'ρ of the last joint', zh: '最后一个关节的 ρ' },
      value: settings.lastRho ?? scene.rho,
      set: (rho) => context.change({ lastRho: rho === scene.rho ? null : rho }),
    }),
    objective: choice(
      { id: 'objective', label: { en: 'Objective', zh: '目标' }, value: settings.objective },
      objectiveNames,
      (objective) => changeSettings(context, { objective }),
    ),
    seed: changing(context, seedControl(scene)),
  }
}

/** Plays the run from its start, in the figure that shows it. */
export const trainButton = ({ change }: Context): Button => ({
  id: 'train',
  label: { en: 'Train', zh: '开始训练' },
  key: 'KeyG',
  primary: true,
  plays: true,
  action: together(change({ view: 'train', aligned: 0 }), set({ step: 0 })),
})

export const reseedButton = (context: Context): Button => ({
  id: 'reseed',
  label: { en: 'Another seed', zh: '换个种子' },
  key: 'KeyQ',
  action: changeRun(context, (scene) => ({ ...scene, seed: (scene.seed + 1) % (limits.seed.max + 1) })),
})
