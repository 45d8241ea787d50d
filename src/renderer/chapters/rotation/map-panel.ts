import { fixed } from '@shared/base/numbers'
import { readoutTex } from '@shared/base/readout'
import { mapName, mapParameters, mapTex, parameterValue } from '@shared/document/map-spec'
import type { Fit } from '@shared/engine/jobs/cloud'
import { corner, determinant, product, transpose } from '@shared/math/matrix'
import { mapArrow } from '../../figure/charts/cloud'
import { nonzeroTex, numberTex } from '../../figure/charts/format'
import { carryBy } from '../../figure/charts/landmarks'
import { matrixMarks } from '../../figure/charts/matrix'
import { type Box, centre, type Size } from '../../figure/geometry'
import { type Marks, math, text } from '../../figure/marks'
import type { Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { FORMULA_LINE, formulaBlock } from '../common/formula-block'
import type { MapStudy } from '../common/map-study'
import { askFit, undoingFit } from './clouds'
import type { Context } from './settings'
import { triangleTable, verticesOf } from './triangle'
import { words } from './words'

const centred = { align: 'centre' } as const

/** The panel's usual width, and the width that it takes for a long formula where the page allows. */
const [WIDTH, MAX_WIDTH] = [310, 500]
const MARGIN = 16

/** How many lines of a typed formula the rest of the panel leaves room for. */
function roomForFormula({ scene, settings }: Context, hasMatrix: boolean): number {
  if (!hasMatrix) return settings.showTriangle ? 6 : 11
  // Over a matrix, a formula that the cloud's heading holds is not said again.
  return settings.showTriangle || (settings.aligned === 0 && mapTex(scene.map).short) ? 0 : 6
}

/** The size of the panel within a width, and the typed formula that it then prints. */
function layOut(context: Context, hasMatrix: boolean, maxWidth: number) {
  const { scene, settings } = context
  const room = { width: maxWidth - 2 * MARGIN, lines: roomForFormula(context, hasMatrix) }
  const formula = scene.map.kind === 'formula' && !settings.quiz ? formulaBlock(scene.map, room) : undefined
  // Some lines fit where the matrix or the map's name would be.
  const free = hasMatrix ? 0 : settings.showTriangle ? 3 : 1
  const added = FORMULA_LINE * Math.max(0, (formula?.lines ?? 0) - free)
  const width = Math.max(WIDTH, (formula?.width ?? 0) + 2 * MARGIN)
  return { formula, added, width, height: (settings.showTriangle ? 440 : hasMatrix ? 336 : 150) + added }
}

/** The matrix and its checks, or the name of a built-in map that has none, around an arrow at `y`. */
function mapMarks(context: Context, box: Box, y: number, study: MapStudy, fit: Fit | undefined): Marks {
  const { scene, settings } = context
  const { map } = study
  const [x] = centre(box)
  if (settings.quiz) return math('h=\\,?', [x, y - 40], { ...centred, size: sizes.title })

  const matrix = fit?.q ?? map.matrix
  if (!matrix) {
    if (scene.map.kind === 'formula') return undefined
    const [parameter, another] = mapParameters(scene.map)
    const value = parameter && !another && `${parameter.key}=${readoutTex(parameterValue(scene.map, parameter))}`
    return [
      text(mapName(scene.map), [x, y - 36], { ...centred, size: sizes.formula, width: box.width }),
      !!value && math(value, [x, y + 36], { ...centred, size: sizes.heading }),
    ]
  }

  const gram = corner(product(transpose(matrix), matrix), map.dimension)
  const orthogonal = study.assessment?.orthogonal
  const name = fit ? '\\hat Q' : orthogonal && scene.map.kind !== 'matrix' ? 'Q' : 'A'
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
  const hasMatrix = (!!matrix || settings.aligned > 0) && !settings.quiz
  const [wide, narrow] = [MAX_WIDTH, WIDTH].map((width) => layOut(context, hasMatrix, width))
  const sizeOf = ({ width, height }: Size) => ({ width, height })
  return {
    id: 'map',
    name: { en: 'The map', zh: '映射' },
    shape: {
      least: wide.width > WIDTH ? [sizeOf(wide), sizeOf(narrow)] : [sizeOf(wide)],
      maxWidth: wide.width,
      maxHeight: Math.max(wide.height, narrow.height),
    },
    draw(box, placement) {
      const { formula, added, width } = box.width > wide.width - 1 && box.height > wide.height - 1 ? wide : narrow
      const fit = askFit(context, study)
      const [x, middle] = centre(box)
      const offset = settings.showTriangle ? -67 : hasMatrix ? Math.min(7, (box.height - added) / 2 - 176) : 7
      const y = middle + added / 2 + offset
      const vertices = verticesOf(context, dimension)
      // An arrow that points down runs along the edge, clear of a wide formula.
      const isAside = placement.direction === 'column' && width > WIDTH
      return [
        mapArrow(isAside ? { ...box, x: x - width / 2, width: 0 } : box, y, placement),
        formula?.marks([x, y - (hasMatrix ? 148 : 40)]),
        mapMarks(context, box, y, study, fit),
        settings.showTriangle &&
          !study.failed &&
          triangleTable([x, y + 92], vertices, carryBy(study.map, undoingFit(context, fit))(vertices)),
      ]
    },
  }
}
