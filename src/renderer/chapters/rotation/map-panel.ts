import { fixed } from '@shared/base/numbers'
import { readoutTex } from '@shared/base/readout'
import { mapName, mapParameters, parameterValue } from '@shared/document/map-spec'
import type { Fit } from '@shared/engine/jobs/cloud'
import { corner, determinant, product, transpose } from '@shared/math/matrix'
import { mapArrow } from '../../figure/charts/cloud'
import { nonzeroTex, numberTex } from '../../figure/charts/format'
import { carryBy } from '../../figure/charts/landmarks'
import { matrixMarks } from '../../figure/charts/matrix'
import { type Box, centre } from '../../figure/geometry'
import { type Marks, math, text } from '../../figure/marks'
import { atLeast, type Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import type { MapStudy } from '../common/map-study'
import { askFit, undoingFit } from './clouds'
import type { Context } from './settings'
import { triangleTable, verticesOf } from './triangle'
import { words } from './words'

const centred = { align: 'centre' } as const

/** The matrix and its checks, or the name of a map that has none, around an arrow at `y`. */
function mapMarks(context: Context, box: Box, y: number, study: MapStudy, fit: Fit | undefined): Marks {
  const { scene, settings } = context
  const { map } = study
  const [x] = centre(box)
  if (settings.quiz) return math('h=\\,?', [x, y - 40], { ...centred, size: sizes.title })

  const matrix = fit?.q ?? map.matrix
  if (!matrix) {
    const [parameter, another] = mapParameters(scene.map)
    const value = parameter && !another && `${parameter.key}=${readoutTex(parameterValue(scene.map, parameter))}`
    return [
      text(mapName(scene.map), [x, y - 36], { ...centred, size: sizes.formula, width: box.width }),
      !!value && math(value, [x, y + 36], { ...centred, size: sizes.heading }),
    ]
  }

  const gram = corner(product(transpose(matrix), matrix), map.dimension)
  const orthogonal = study.assessment?.orthogonal
  const name = fit ? '\\hat Q' : orthogonal ? 'Q' : 'A'
  const det = determinant(matrix)
  const checks = fit
    ? [
        text(words.fitted, [x, y + 84], { ...centred, size: sizes.small, ink: 'muted' }),
        math(`\\overline{\\|h-\\hat Qz\\|^2}=${(orthogonal ? numberTex : nonzeroTex)(fit.error)}`, [x, y + 128], {
          ...centred,
          width: box.width,
        }),
      ]
    : matrixMarks(`${name}^\\top\\! ${name}`, gram, [x, y + 124], { size: sizes.least, ink: 'muted', nameWidth: 3.6 })
  return [
    matrixMarks(name, corner(matrix, map.dimension), [x, y - 78]),
    math(`\\det ${name}=${det > 0.005 ? '+' : ''}${fixed(det, 2)}`, [x, y + 36], centred),
    !settings.showTriangle && checks,
  ]
}

/** What leads from z to h(z), with the triangle's measurements beneath. */
export function mapPanel(context: Context, study: MapStudy): Panel {
  const { settings } = context
  const { matrix, dimension } = study.map
  const height = settings.showTriangle ? 440 : (matrix || settings.aligned > 0) && !settings.quiz ? 336 : 150
  return {
    id: 'map',
    name: { en: 'The map', zh: '映射' },
    shape: atLeast(310, height, { maxWidth: 310, maxHeight: height }),
    draw(box, placement) {
      const fit = askFit(context, study)
      const [x, middle] = centre(box)
      const y = middle + (settings.showTriangle ? -67 : height > 150 ? Math.min(7, box.height / 2 - 176) : 7)
      const vertices = verticesOf(context, dimension)
      return [
        mapArrow(box, y, placement),
        mapMarks(context, box, y, study, fit),
        settings.showTriangle &&
          !study.failed &&
          triangleTable([x, y + 92], vertices, carryBy(study.map, undoingFit(context, fit))(vertices)),
      ]
    },
  }
}
