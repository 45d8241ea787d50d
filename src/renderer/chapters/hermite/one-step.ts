import { lazy } from '@shared/base/memoize'
import { range } from '@shared/base/numbers'
import { conditionalJob, shownDegrees, startingPlaces } from '@shared/engine/jobs/hermite'
import { hermite } from '@shared/math/hermite'
import { binCentre } from '@shared/math/tally'
import { dotEntry, lineEntry, measuredDots, measuredTable } from '../../figure/charts/estimates'
import { share } from '../../figure/charts/format'
import { belowHeading, heading, plot } from '../../figure/charts/plot'
import type { FigureContext } from '../../figure/context'
import { type Box, centre, grid, inset, rows, units } from '../../figure/geometry'
import { legend, type Marks, math, rect } from '../../figure/marks'
import { atLeast, columnOf, NARROW, type Panel, rowOf, type Table } from '../../figure/panel'
import { rhoControl, samplingControls, settingSlider } from '../common/controls'
import { rhoFact, seedFact } from '../common/facts'
import type { ChapterView } from '../common/views'
import { crossMatrixPanel } from './cross-matrix'
import { stepFinding } from './finding'
import { DEGREES, type Settings } from './settings'

const before = { stroke: 'outline', dashed: true, width: 2.5 } as const

/** Every polynomial, before and after the step. A click chooses one. */
function gallery({ scene, settings, change }: FigureContext<Settings>, box: Box): Marks {
  const down = box.width > 3.5 * box.height && box.width >= 1000 ? 1 : 2
  return grid(box, Math.ceil(DEGREES.length / down), down, 14).map((card, i) => {
    const d = DEGREES[i]
    const chosen = d === settings.degree
    const chart = plot(
      inset(card, { top: 36, bottom: 10 }),
      { domain: [-3.2, 3.2], ticks: [] },
      { domain: [-3, 3], ticks: [] },
      { left: 12 },
    )
    return [
      rect(card, chosen ? { fill: 'accentSoft', stroke: 'accent' } : { fill: 'panel' }, 12),
      math(`\\mathrm{he}_${d}\\times${share(scene.rho ** d)}`, [centre(card)[0], card.y + 24], {
        align: 'centre',
        width: card.width,
      }),
      chart.curve((z) => hermite(d, z), { ...before, dashed: false, width: 1.5 }),
      chart.curve((z) => scene.rho ** d * hermite(d, z)),
      {
        type: 'grip',
        id: `degree-${d}`,
        box: card,
        cursor: 'pointer',
        label: { en: `Show degree ${d}`, zh: `显示 ${d} 阶` },
        press: () => change({ degree: d }),
      },
    ]
  })
}

const polynomialTable = (rho: number, degrees: number[], name: string): Table => ({
  name,
  columns: ['degree', 'z', 'before', 'after'],
  rows: degrees.flatMap((d) =>
    range(-32, 32).map((i) => [d, i / 10, hermite(d, i / 10), rho ** d * hermite(d, i / 10)]),
  ),
})

function conditionalMeanPanel({ scene, settings, ask }: FigureContext<Settings>): Panel {
  const { rho, seed, samples } = scene
  const d = settings.degree
  const measured = lazy(() => {
    const { input, value } = ask(conditionalJob, { rho, seed, samples, degree: d })
    return input?.degree === d ? value : undefined
  })
  const after = (z: number) => rho ** d * hermite(d, z)
  const placeOf = (i: number) => binCentre(startingPlaces, i)
  return {
    id: 'mean',
    name: { en: 'Mean after a step', zh: '一步之后的均值' },
    shape: atLeast(520, 400, { maxHeightPerWidth: 1.2 }),
    draw(box) {
      const [curves, key] = rows(belowHeading(box), [1, units(40)], 8)
      const reach = d === 2 ? 5 : 3.2
      const chart = plot(
        curves,
        { domain: [-3.2, 3.2], ticks: 7, label: '$z$' },
        { domain: [d === 2 ? -1.4 : -reach, reach], ticks: 6 },
      )
      return [
        heading(`$\\mathbb E[\\mathrm{he}_${d}(z')\\mid z]=\\rho^${d}\\,\\mathrm{he}_${d}(z)$`, box),
        chart.axes,
        chart.curve((z) => hermite(d, z), before),
        chart.curve(after, { width: 4 }),
        measuredDots(chart, measured()?.means, placeOf, { radius: 6 }),
        legend(
          [
            lineEntry(`$\\mathrm{he}_${d}(z)$`, before),
            lineEntry(`$\\rho^${d}\\,\\mathrm{he}_${d}(z)$`),
            dotEntry({ en: 'measured mean', zh: '实测均值' }),
          ],
          [box.width > 560 ? chart.area.x : box.x, centre(key)[1]],
        ),
      ]
    },
    tables: () => [
      measuredTable('conditional means', 'z', measured()?.means, placeOf, after),
      polynomialTable(rho, [d], 'chosen polynomial'),
    ],
    samples: () => measured()?.samples,
  }
}

export const oneStep: ChapterView<Settings> = {
  label: { en: 'One step', zh: '走一步' },

  figure(context) {
    const { scene } = context
    const polynomials: Panel = {
      id: 'polynomials',
      name: { en: 'The polynomials', zh: '各阶多项式' },
      shape: {
        least: [
          { width: 1120, height: 190 },
          { width: NARROW, height: 340 },
        ],
        maxHeight: 640,
      },
      draw: (box) => gallery(context, box),
      tables: () => [polynomialTable(scene.rho, DEGREES, 'polynomials')],
    }
    return {
      finding: () => stepFinding(scene.rho),
      panels: columnOf(
        [polynomials, rowOf([conditionalMeanPanel(context), crossMatrixPanel(context)], [1.15, 1], 44)],
        ['fit', 1],
        30,
      ),
      facts: [rhoFact(scene), '$\\mathrm{he}_d=\\mathrm{He}_d/\\sqrt{d!}$', seedFact(scene)],
      explanation: {
        en: 'Start many particles at the same z, take one step, and average a Hermite polynomial where they land. The averages trace the same polynomial, scaled by ρ to the power of its degree. Hermite polynomials are the eigenfunctions of the step.',
        zh: '让许多粒子从同一个 z 出发走一步，再对落点处的 Hermite 多项式取平均。这些平均值描出的仍是同一个多项式，只是乘上了 ρ 的阶数次方。Hermite 多项式正是这一步转移的特征函数。',
      },
    }
  },

  controls: (context) => ({
    key: 'degree',
    main: [
      rhoControl(context.scene),
      settingSlider(context, 'degree', { en: 'Degree d', zh: '阶数 d' }, { ...shownDegrees, decimals: 0 }),
    ],
    more: samplingControls(context.scene),
  }),
}
