import { conditionalJob, crossDegreeJob, shownDegrees, startingPlaces } from '@shared/engine/jobs/hermite'
import { hermite } from '@shared/math/hermite'
import { binCentre } from '@shared/math/tally'
import { dotEntry, lineEntry, measuredDots, measuredFrom, measuredTable } from '../../figure/charts/estimates'
import { roundedHalfWidth, share } from '../../figure/charts/format'
import { belowHeading, caption, heading, plot } from '../../figure/charts/plot'
import type { FigureContext } from '../../figure/context'
import { type Box, centre, columns, inset, rows } from '../../figure/geometry'
import { legend, type Marks, math, rect } from '../../figure/marks'
import { rhoControl, samplingControls, settingSlider } from '../common/controls'
import { rhoFact, seedFact } from '../common/facts'
import type { ChapterView } from '../common/views'
import { crossMatrix } from './cross-matrix'
import { DEGREES, type Settings } from './settings'

const before = { stroke: 'outline', dashed: true, width: 2.5 } as const

/** Every polynomial, before and after the step. A click chooses one. */
function gallery({ scene, settings, change }: FigureContext<Settings>, box: Box): Marks {
  return columns(
    box,
    DEGREES.map(() => 1),
    14,
  ).map((card, i) => {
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
      math(`\\mathrm{he}_${d}\\times${share(scene.rho ** d)}`, [centre(card)[0], card.y + 24], { align: 'centre' }),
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

export const oneStep: ChapterView<Settings> = {
  label: { en: 'One step', zh: '走一步' },

  figure(context) {
    const { scene, settings, box, ask } = context
    const { rho, seed, samples } = scene
    const d = settings.degree
    const conditional = ask(conditionalJob, { rho, seed, samples, degree: d })
    const means = conditional.input?.degree === d ? conditional.value?.means : undefined
    const cross = ask(crossDegreeJob, { rho, seed, samples }).value
    const widest = Math.max(0, ...(cross?.entries.flat().map((entry) => (entry ? roundedHalfWidth(entry) : 0)) ?? []))

    const [strip, below] = rows(box, [190, 1], 30)
    const [left, right] = columns(below, [1.15, 1], 44)
    const [curves, key] = rows(belowHeading(left), [1, 40], 8)
    const [matrix, note] = rows(belowHeading(right), [1, 66], 8)
    const reach = d === 2 ? 5 : 3.2
    const chart = plot(
      curves,
      { domain: [-3.2, 3.2], ticks: 7, label: '$z$' },
      { domain: [d === 2 ? -1.4 : -reach, reach], ticks: 6 },
    )
    const after = (z: number) => rho ** d * hermite(d, z)
    const placeOf = (i: number) => binCentre(startingPlaces, i)

    return {
      title: {
        en: 'A step keeps each Hermite shape, and shrinks it by $\\rho^d$',
        zh: '一步之后，Hermite 多项式形状不变，只缩小为 $\\rho^d$ 倍',
      },
      marks: [
        gallery(context, strip),
        heading(`$\\mathbb E[\\mathrm{he}_${d}(z')\\mid z]=\\rho^${d}\\,\\mathrm{he}_${d}(z)$`, left),
        chart.axes,
        chart.curve((z) => hermite(d, z), before),
        chart.curve(after, { width: 4 }),
        measuredDots(chart, means, placeOf, { radius: 6 }),
        legend(
          [
            lineEntry(`$\\mathrm{he}_${d}(z)$`, before),
            lineEntry(`$\\rho^${d}\\,\\mathrm{he}_${d}(z)$`),
            dotEntry({ en: 'measured mean', zh: '实测均值' }),
          ],
          [chart.area.x, centre(key)[1]],
        ),
        heading(
          {
            en: "Degrees never mix: $\\mathbb E[\\mathrm{he}_j(z)\\,\\mathrm{he}_k(z')]$",
            zh: "各阶互不混合：$\\mathbb E[\\mathrm{he}_j(z)\\,\\mathrm{he}_k(z')]$",
          },
          right,
        ),
        crossMatrix(matrix, rho, cross?.entries),
        cross &&
          caption(
            {
              en: `Every cell is measured, to within ±${share(widest)}. The exact matrix has $\\rho^k$ on its diagonal and 0 elsewhere.`,
              zh: `每格均为实测值，误差在 ±${share(widest)} 以内。精确矩阵的对角线为 $\\rho^k$，其余为 0。`,
            },
            note,
          ),
      ],
      facts: [
        rhoFact(scene),
        '$\\mathrm{he}_d=\\mathrm{He}_d/\\sqrt{d!}$',
        seedFact(scene),
        cross && measuredFrom(cross.samples),
      ],
      explanation: {
        en: 'Start many particles at the same z, take one step, and average a Hermite polynomial where they land. The averages trace the same polynomial, scaled by ρ to the power of its degree. Hermite polynomials are the eigenfunctions of the step.',
        zh: '让许多粒子从同一个 z 出发走一步，再对落点处的 Hermite 多项式取平均。这些平均值描出的仍是同一个多项式，只是乘上了 ρ 的阶数次方。Hermite 多项式正是这一步转移的特征函数。',
      },
      tables: [
        measuredTable('conditional means', 'z', means, placeOf, after),
        cross && {
          name: 'cross degrees',
          columns: ['j', 'k', 'exact', 'measured', 'standardError'],
          rows: cross.entries.flatMap((row, j) =>
            row.flatMap((entry, k) =>
              entry ? [[j + 1, k + 1, j === k ? rho ** (j + 1) : 0, entry.measured, entry.standardError]] : [],
            ),
          ),
        },
      ],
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
