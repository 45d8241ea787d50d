import { lazy } from '@shared/base/memoize'
import { clamp } from '@shared/base/numbers'
import { readoutTex } from '@shared/base/readout'
import { pooledSpectrum } from '@shared/math/spectrum'
import { buttons, type Motion } from '../../figure/controls'
import { columnOf, rowOf } from '../../figure/panel'
import { rhoControl, seedControl } from '../common/controls'
import { mapFacts, originFact, rhoFact, seedFact } from '../common/facts'
import { dimensionSwitch, exampleButtons, mapMenu, mapSettings, parameterFilms } from '../common/map-controls'
import { studyMap } from '../common/map-study'
import type { ChapterView } from '../common/views'
import { degreesFinding } from './degrees-finding'
import { barsPanels, laggedPanel } from './degrees-panels'
import { type Context, LONGEST_LAG, type Settings } from './settings'
import { dotsFact, shapeChoice } from './space'
import { showMap } from './turning'
import { lookAcross } from './viewpoint'

/** The slider ends where ρ^t has fallen to this, and the higher degrees can no longer be seen. */
const LAST_FACTOR = 0.01

const fadeLabel = { en: 'Let the lag grow', zh: '让间隔增大' }

const longestLag = (rho: number) =>
  rho === 1 ? 50 : clamp(Math.ceil(Math.log(LAST_FACTOR) / Math.log(rho)), 1, LONGEST_LAG)

const lagOf = ({ scene, settings }: Context) => Math.min(settings.lag, longestLag(scene.rho))

/** Most of the change comes at small lags, so the motion lingers there. */
const fade = ({ scene, change }: Context): Motion => ({
  seconds: 7,
  at: (progress) => change({ lag: +(longestLag(scene.rho) * progress ** 2).toFixed(2) }),
})

export const degreesView: ChapterView<Settings> = {
  label: { en: 'Degrees fade', zh: '高阶消退' },
  // The twist winds about z₃, and cannot be read along it.
  enter: lookAcross([[0, 0, 1]]),

  figure(context) {
    const { scene } = context
    const [study, lag] = [studyMap(context), lagOf(context)]
    const factor = scene.rho ** lag
    const whole = lazy(() => study.spectrum && pooledSpectrum(study.spectrum))
    return {
      finding: () => degreesFinding(scene.rho, lag, whole(), study.assessment),
      panels: rowOf([laggedPanel(context, study, factor), columnOf(barsPanels(whole, factor))], [1.25, 1]),
      facts: [
        rhoFact(scene),
        `$t=${readoutTex(lag, 1)}$`,
        ...mapFacts(scene),
        originFact(scene),
        dotsFact(context),
        seedFact(scene),
      ],
      explanation: {
        en: 'Each dot stands where h is expected to be, t steps after its z. Every step multiplies the part of degree d by ρ, d times over. The cloud is scaled back up so that degree 1 stays whole, and for ρ between 0 and 1 the higher degrees fade. A bar’s outline is that degree’s share of the map’s variance.',
        zh: '每个点画在从它的 z 出发 t 步之后 h 的期望位置。每走一步，d 阶成分就连乘 d 次 ρ。点云被重新放大，使一阶成分完整保留；ρ 介于 0 和 1 之间时，更高的阶逐渐消退。柱子的轮廓是该阶在映射方差中所占的份额。',
      },
      films: [{ label: fadeLabel, ...fade(context) }, ...parameterFilms(scene, showMap(context))],
    }
  },

  controls(context) {
    const { scene, change } = context
    const choose = showMap(context)
    const [first, ...others] = mapSettings(scene, choose)
    const toTwist = exampleButtons(scene, choose).filter(({ id }) => id === 'twist')
    return {
      key: 'lag',
      main: [
        {
          type: 'number',
          id: 'lag',
          label: { en: 'Lag t', zh: '间隔 t' },
          value: lagOf(context),
          min: 0,
          max: longestLag(scene.rho),
          decimals: longestLag(scene.rho) < 10 ? 2 : 1,
          set: (lag) => change({ lag }),
        },
        mapMenu(scene, choose),
        first,
        buttons({ id: 'fade', label: fadeLabel, key: 'KeyA', action: fade(context) }, ...toTwist),
      ],
      more: [rhoControl(scene), others, dimensionSwitch(scene, choose), shapeChoice(context), seedControl(scene)],
    }
  },
}
