import { range } from '@shared/base/numbers'
import { same } from '@shared/document/glide'
import { buildMap } from '@shared/document/map-spec'
import { dampingJob } from '@shared/engine/jobs/damping'
import type { LatentMap } from '@shared/maps/map'
import { dampedByGrid } from '@shared/math/damping'
import { embed, times } from '@shared/math/matrix'
import { add, type Vector } from '@shared/math/points'
import { type ComponentSpectrum, SHOWN_DEGREE, type Spectrum } from '@shared/math/spectrum'
import { barEntry, exactBar, filledBar, filledEntry, lineEntry } from '../../figure/charts/estimates'
import { type Carry, carryBy, spacePaths } from '../../figure/charts/landmarks'
import { keyedHeading } from '../../figure/charts/plot'
import { shapeLayers, shapeLines } from '../../figure/charts/shapes'
import {
  barAt,
  degreeLabel,
  degreePlot,
  heightFor,
  survivingOf,
  TOO_SMALL,
  weightsOf,
} from '../../figure/charts/spectrum'
import { bottom, centre, inset } from '../../figure/geometry'
import { type Glide, legend, still, type Words } from '../../figure/marks'
import { atLeast, NARROW, type Panel } from '../../figure/panel'
import type { MapStudy } from '../common/map-study'
import type { Context } from './settings'
import { shapeOr, spaceMarks, spaceView, thinCloud, thinDots } from './space'

const [SHAPE_SIZE, REACH] = [1.7, 2.9]
const FILLED = { fill: 'accent', opacity: 0.85 } as const

/** h with each degree d multiplied by factor^(d−1). A map with no closed form of that waits for the workers. */
function damped({ scene, ask }: Context, map: LatentMap, factor: number): LatentMap['apply'] | undefined {
  if (map.matrix) return map.apply
  if (map.damped) return map.damped(factor)
  // The grid is asked for at lag 0 too, so that the slider's first move has a picture to start from.
  const { value, input } = ask(dampingJob, { map: scene.map, factor })
  if (factor === 1) return map.apply
  if (value?.length !== map.dimension || !input) return undefined
  return dampedByGrid(same(input.map, scene.map) ? map.apply : buildMap(input.map).apply, value, input.factor)
}

function imageOf({ from, to, weights }: Glide, apply: LatentMap['apply']): Glide {
  const h = new Float32Array(from.length)
  apply(
    from.map((start, i) => weights[0] * start + weights[1] * to[i]),
    h,
  )
  return still(h)
}

/** Degrees 0 and 1 alone, which is where every map ends. */
function linearPart({ linear, components }: Spectrum): Carry {
  const mean: Vector = [components[0].mean, components[1]?.mean ?? 0, components[2]?.mean ?? 0]
  return (points) => points.map((point) => add(mean, times(embed(linear), point)))
}

export function laggedPanel(context: Context, study: MapStudy, factor: number): Panel {
  const { dimension } = study.map
  return {
    id: 'lagged',
    name: { en: 'The cloud at a lag', zh: '间隔之后的点云' },
    shape: atLeast(440, 520, { maxHeightPerWidth: 1.4 }),
    draw(box) {
      const view = spaceView(context, inset(box, { bottom: 36 }), dimension, REACH)
      const { spectrum } = study
      const [z, apply] = [thinCloud(context, dimension), study.failed ? undefined : damped(context, study.map, factor)]
      const shape = shapeOr(context, 'cube')
      const hasMean = study.assessment?.checks.mean === false
      const heading = hasMean
        ? '$\\mathbb Eh+\\rho^{-t}\\,\\mathbb E[h(z_t)-\\mathbb Eh\\mid z]$'
        : '$\\rho^{-t}\\,\\mathbb E[h(z_t)\\mid z]$'
      const goal = spectrum && shapeLines(shape, dimension, SHAPE_SIZE).map(linearPart(spectrum))
      const marks = spaceMarks('lagged', view, heading, [
        goal && { inFront: spacePaths(view, goal, { stroke: 'accent', width: 2.5, dashed: true }) },
        z && apply && { layers: [thinDots(z, imageOf(z, apply))] },
        apply && { layers: shapeLayers(shape, view, carryBy({ apply }), SHAPE_SIZE) },
      ])
      const key = [
        lineEntry({ en: 'at lag $t$', zh: '间隔为 $t$ 时' }, { stroke: 'ink' }),
        lineEntry({ en: 'degree 1 alone', zh: '只留一阶' }, { dashed: true }),
      ]
      return [marks, legend(key, [centre(box)[0], bottom(box) - 14], { align: 'centre' })]
    },
  }
}

interface Bars extends Pick<Panel, 'id' | 'name'> {
  heading: Words
  tex: string
  valuesOf(whole: ComponentSpectrum): number[]
}

/** The map's weights as outlines, filled as far as each lasts. */
function barsPanel(whole: () => ComponentSpectrum | undefined, { id, name, heading, tex, valuesOf }: Bars): Panel {
  return {
    id,
    name,
    shape: atLeast(NARROW, 300, { maxHeightPerWidth: 0.85 }),
    draw(box) {
      const spectrum = whole()
      const [weights, left] = spectrum ? [weightsOf(spectrum), valuesOf(spectrum)] : [[], []]
      const key = [barEntry({ en: 'the map’s $w_d$', zh: '映射的 $w_d$' }), filledEntry(`$${tex}$`, FILLED)]
      const [title, below] = keyedHeading(heading, box, key, 900)
      const chart = degreePlot(below, heightFor([0, ...weights]), degreeLabel)
      return [
        title,
        chart.axes,
        weights.map((weight, i) => {
          const { x, width } = barAt(i)
          return (
            weight > TOO_SMALL && [exactBar(chart, x, weight, { width }), filledBar(chart, x, left[i], width, FILLED)]
          )
        }),
      ]
    },
    tables() {
      const spectrum = whole()
      if (!spectrum) return []
      const [weights, left] = [weightsOf(spectrum), valuesOf(spectrum)]
      const rows = weights.map((weight, i) => [i < SHOWN_DEGREE ? i + 1 : `above ${SHOWN_DEGREE}`, weight, left[i]])
      return [{ name: id, columns: ['degree', 'weight', 'left'], rows }]
    },
  }
}

export const barsPanels = (whole: () => ComponentSpectrum | undefined, factor: number): Panel[] => [
  barsPanel(whole, {
    id: 'bars',
    name: { en: 'What each degree keeps', zh: '各阶保留多少' },
    heading: { en: 'Each degree’s part of the correlation', zh: '各阶对相关系数的贡献' },
    tex: 'w_d\\,\\rho^{dt}',
    valuesOf: (spectrum) => survivingOf(spectrum, factor),
  }),
  barsPanel(whole, {
    id: 'rescaled',
    name: { en: 'The same, rescaled', zh: '重新缩放之后' },
    heading: { en: 'Divided by $\\rho^t$, as the cloud is', zh: '与点云一样除以 $\\rho^t$' },
    tex: 'w_d\\,\\rho^{(d-1)t}',
    valuesOf: (spectrum) =>
      factor > 0
        ? survivingOf(spectrum, factor).map((part) => part / factor)
        : range(0, SHOWN_DEGREE).map((i) => (i === 0 ? spectrum.weights[1] : 0)),
  }),
]
