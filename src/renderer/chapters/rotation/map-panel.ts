import { fixed } from '@shared/base/numbers'
import { mapName, mapParameters, parameterValue } from '@shared/document/map-spec'
import type { Fit } from '@shared/engine/jobs/cloud'
import { corner, determinant, product, transpose } from '@shared/math/matrix'
import { numberTex } from '../../figure/charts/format'
import { matrixMarks } from '../../figure/charts/matrix'
import { type Box, centre, right } from '../../figure/geometry'
import { arrow, type Marks, math, text } from '../../figure/marks'
import { sizes } from '../../figure/theme'
import type { MapStudy } from '../common/map-study'
import type { Context } from './settings'
import { words } from './words'

const centred = { align: 'centre' } as const

/** What stands between the clouds: the matrix and its checks, or the name of a map that has none. */
export function between(context: Context, box: Box, y: number, { map }: MapStudy, fit: Fit | undefined): Marks {
  const { scene, settings } = context
  const [x] = centre(box)
  const pointing = arrow([box.x + 50, y], [right(box) - 50, y])
  if (settings.quiz) return [pointing, math('h=\\,?', [x, y - 40], { ...centred, size: sizes.title })]

  const matrix = fit?.q ?? map.matrix
  if (!matrix) {
    const [parameter, another] = mapParameters(scene.map)
    const value = parameter && !another && `${parameter.key}=${fixed(parameterValue(scene.map, parameter), 2)}`
    return [
      pointing,
      text(mapName(scene.map), [x, y - 36], { ...centred, size: sizes.formula, width: box.width }),
      !!value && math(value, [x, y + 36], { ...centred, size: sizes.heading }),
    ]
  }

  const gram = corner(product(transpose(matrix), matrix), map.dimension)
  const orthogonal = gram.every((row, i) => row.every((entry, j) => Math.abs(entry - +(i === j)) < 1e-9))
  const name = fit ? '\\hat Q' : orthogonal ? 'Q' : 'A'
  const det = determinant(matrix)
  const checks = fit
    ? [
        text(words.fitted, [x, y + 84], { ...centred, size: sizes.small, ink: 'muted' }),
        math(`\\overline{\\|h-\\hat Qz\\|^2}=${numberTex(fit.error)}`, [x, y + 128], { ...centred, width: box.width }),
      ]
    : matrixMarks(`${name}^\\top\\! ${name}`, gram, [x, y + 124], { size: sizes.least, ink: 'muted', nameWidth: 3.6 })
  return [
    matrixMarks(name, corner(matrix, map.dimension), [x, y - 78]),
    pointing,
    math(`\\det ${name}=${det > 0.005 ? '+' : ''}${fixed(det, 2)}`, [x, y + 36], centred),
    !settings.showTriangle && checks,
  ]
}
