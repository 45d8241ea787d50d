import { clamp, range } from '@shared/base/numbers'
import { set } from '@shared/document/scene'
import { decayJob, decayLags } from '@shared/engine/jobs/decay'
import { paintJob } from '@shared/engine/jobs/hermite'
import { cloudPanel } from '../../figure/charts/cloud'
import { DEGREES } from '../../figure/charts/decay'
import { dotEntry, lineEntry, measuredDots, measuredFrom } from '../../figure/charts/estimates'
import { share } from '../../figure/charts/format'
import { type Axis, belowHeading, heading, plot } from '../../figure/charts/plot'
import { degreeLabel } from '../../figure/charts/spectrum'
import { streamClouds } from '../../figure/charts/stream'
import { viewOf } from '../../figure/charts/view'
import { bottom, centre, columns, inset, right, rows } from '../../figure/geometry'
import { legend, line, text } from '../../figure/marks'
import { categoryInks, signedInks, sizes } from '../../figure/theme'
import { pointsControl, rhoControl, samplingControls, settingToggle, speedControl } from '../common/controls'
import { pointsFact, rhoFact, seedFact, stepFact } from '../common/facts'
import type { ChapterView } from '../common/views'
import type { Settings } from './settings'

const PAINTED = [
  { degree: 1, ink: 'accent' },
  { degree: 3, ink: categoryInks[2] },
  { degree: 6, ink: categoryInks[3] },
] as const
const LAGS = range(decayLags.min, decayLags.max)

export const overTime: ChapterView<Settings> = {
  label: { en: 'Over time', zh: '随时间' },
  enter: set({ step: 0 }),

  figure(context) {
    const { scene, settings, box, ask } = context
    const { rho, seed, points } = scene
    const step = Math.min(scene.step, decayLags.max)
    const frames = streamClouds({ ...context, scene: { ...scene, step } }, 3)
    // The pairs are shared out among the lags.
    const samples = Math.max(1000, Math.round(scene.samples / 10))
    const byLag = LAGS.map(
      (lag) => ask(decayJob, { rho, seed, samples, lag, maxDegree: DEGREES.length }, `lag ${lag}`).value,
    )
    const lag = clamp(Math.floor(step), 1, decayLags.max)

    const [above, below] = rows(box, [1, 380], 20)
    const [byDegree, byTime] = columns(below, [1, 1.25], 48)
    const kept: Axis = settings.logAxis
      ? { domain: [0.01, 1.15], log: true, ticks: [0.01, 0.1, 1] }
      : { domain: [-0.05, 1.05], ticks: [0, 0.5, 1] }
    const degrees = plot(belowHeading(byDegree), { domain: [0.5, 8.5], ticks: DEGREES, label: degreeLabel }, kept, {
      left: 58,
    })
    const lags = plot(
      belowHeading(byTime),
      { domain: [0, 12.3], ticks: 6, label: { en: 'steps $t$', zh: '步数 $t$' } },
      kept,
      { left: 58 },
    )

    const clouds = columns(inset(above, { top: 44, bottom: 74 }), [1, 1, 1], 0).map((place, i) => {
      const { degree } = PAINTED[i]
      const values = ask(paintJob, { seed, points, degree }, `degree ${degree}`).value
      const dots =
        frames && values && 3 * values.length === frames.z.from.length
          ? { positions: frames.z, paint: { by: 'value', values, extent: 0.55 } as const }
          : undefined
      const left = share(rho ** (degree * step), 2)
      return [
        cloudPanel(`degree-${degree}`, viewOf(place, scene.camera, 3, 3.3), `$\\mathrm{he}_${degree}$`, dots),
        text({ en: `${left} of the pattern is left`, zh: `图案还剩 ${left}` }, [centre(place)[0], bottom(place) + 18], {
          align: 'centre',
        }),
      ]
    })

    return {
      title: { en: 'Fine patterns dissolve first, while degree 1 lingers', zh: '细密的图案最先消散，一阶成分留得最久' },
      marks: [
        clouds,
        legend(
          [
            {
              words: {
                en: 'Each dot keeps the colour of $\\mathrm{he}_d(z_2)$ at step 0:',
                zh: '每个点保持第 0 步时 $\\mathrm{he}_d(z_2)$ 的颜色：',
              },
            },
            dotEntry({ en: 'positive', zh: '正' }, signedInks.positive),
            dotEntry({ en: 'negative', zh: '负' }, signedInks.negative),
          ],
          [centre(above)[0], bottom(above) - 14],
          { align: 'centre' },
        ),
        heading(
          { en: `Against degree, after ${lag} ${lag === 1 ? 'step' : 'steps'}`, zh: `${lag} 步之后，随阶数的衰减` },
          byDegree,
        ),
        degrees.axes,
        degrees.curve((d) => rho ** (d * lag)),
        measuredDots(degrees, byLag[lag - 1]?.degrees, (i) => i + 1, { radius: 6 }),
        heading({ en: 'Against time: $\\rho^{dt}$', zh: '随时间的衰减：$\\rho^{dt}$' }, byTime),
        legend(
          PAINTED.map(({ degree, ink }) => lineEntry(`$d=${degree}$`, { stroke: ink })),
          [right(byTime), byTime.y + 16],
          { align: 'right', size: sizes.least },
        ),
        lags.axes,
        line(
          [
            [lags.x(step), lags.area.y],
            [lags.x(step), bottom(lags.area)],
          ],
          { stroke: 'outline', dashed: true },
        ),
        PAINTED.map(({ degree, ink }) => [
          lags.curve((t) => rho ** (degree * t), { stroke: ink }),
          measuredDots(
            lags,
            byLag.map((decay) => decay?.degrees[degree - 1]),
            (i) => LAGS[i],
          ),
        ]),
      ],
      facts: [
        rhoFact(scene),
        pointsFact(points),
        seedFact(scene),
        stepFact(scene),
        byLag[0] && measuredFrom(byLag[0].samples),
      ],
      explanation: {
        en: 'Three copies of one cloud are painted with a Hermite polynomial of the starting height. Press Play: as the points wander, the narrow bands of degree 6 wash out within a few steps, and the two halves of degree 1 stay apart far longer.',
        zh: '同一团点云的三份副本，按起始高度的 Hermite 多项式着色。点击播放：随着点的游走，六阶的细条纹几步之内就被冲散，而一阶的上下两半能保持得久得多。',
      },
      tables: [
        {
          name: 'decay by lag',
          columns: ['lag', 'degree', 'exact', 'measured', 'standardError'],
          rows: byLag.flatMap(
            (decay, i) =>
              decay?.degrees.map(({ degree, exact, measured, standardError }) => [
                LAGS[i],
                degree,
                exact,
                measured,
                standardError,
              ]) ?? [],
          ),
        },
      ],
      clock: { stepsPerSecond: 0.7, end: decayLags.max },
    }
  },

  controls: (context) => ({
    key: 'rho',
    main: [
      rhoControl(context.scene),
      settingToggle(context, 'logAxis', { en: 'Log axis', zh: '对数坐标' }),
      pointsControl(context.scene),
    ],
    more: [speedControl(context.scene), samplingControls(context.scene)],
  }),
}
