import { buildMap, type MapSpec } from '@shared/document/map-spec'
import { type Scene, together } from '@shared/document/scene'
import { parseMatrix } from '@shared/formula/matrix-text'
import { stockMatrix } from '@shared/maps/matrix'
import { corner, embed } from '@shared/math/matrix'
import { singularValuesOf } from '@shared/math/singular-values'
import { buttons, tween } from '../../figure/controls'
import { columnOf, rowOf } from '../../figure/panel'
import { dimensionChoice, rhoControl, samplingControls, settingSlider } from '../common/controls'
import { mapFacts, rhoFact, seedFact } from '../common/facts'
import { lossPanel } from '../common/loss-panel'
import { matrixControl } from '../common/matrix-control'
import { mapSettings, parameterFilms } from '../common/map-controls'
import { studyMap } from '../common/map-study'
import { setOwnMapAside } from '../common/own-maps'
import type { ChapterView } from '../common/views'
import { matrixCells } from './cells'
import { matrixFinding } from './matrix-finding'
import { ellipsoidPanel, numbersPanel } from './matrix-panels'
import type { Context, Settings } from './settings'
import { dotsFact, shapeChoice } from './space'
import { showMap } from './turning'

const pressLabel = { en: 'To the nearest Q', zh: '移向最近的 Q' }

/** The scene's map if it is linear in two or three dimensions, and otherwise an example. */
export function linearSpec({ map }: Scene): MapSpec {
  const { matrix, dimension } = buildMap(map)
  return matrix && dimension > 1 ? map : stockMatrix
}

const rowsOf = (spec: MapSpec) => buildMap(spec).spectrum().linear

const press = ({ change }: Context, from: number, to: number) => tween(2.5, from, to, (pressed) => change({ pressed }))

export const matrixView: ChapterView<Settings> = {
  label: { en: 'Any matrix', zh: '任意矩阵' },

  figure(context) {
    const { scene, settings } = context
    const { pressed } = settings
    const spec = linearSpec(scene)
    const given = rowsOf(spec)
    const typed = singularValuesOf(given)
    // A straight line to UVᵀ keeps U and V, and moves each singular value evenly to 1.
    const rows = given.map((row, i) =>
      row.map((entry, j) => (1 - pressed) * entry + pressed * typed.nearestOrthogonal[i][j]),
    )
    const shown = { ...singularValuesOf(rows), rows }
    // Equal singular values leave their directions open, so the typed matrix's are kept all the way.
    const drawn = { ...shown, directions: typed.directions }
    const study = studyMap(context, pressed > 0 ? { kind: 'matrix', rows } : spec)
    return {
      finding: () =>
        study.assessment ? matrixFinding(typed, shown, study.assessment, pressed) : { id: 'pending', headline: '' },
      panels: rowOf(
        [ellipsoidPanel(context, typed, drawn), columnOf([numbersPanel(drawn), lossPanel(study)], [1.3, 1])],
        [1, 'fit'],
      ),
      facts: [
        rhoFact(scene),
        spec !== scene.map && { en: 'an example $A$, in place of the chosen map', zh: '示例 $A$，代替所选的映射' },
        ...(spec.kind === 'formula' && pressed === 0 ? mapFacts(scene) : []),
        dotsFact(context),
        seedFact(scene),
      ],
      explanation: {
        en: 'A matrix takes the unit sphere to an ellipsoid, whose semi-axes are its singular values. The output’s covariance is AAᵀ, which is I only if they are all 1. The loss is 2(1−ρ) times the sum of their squares, so shrinking is the only way under the floor.',
        zh: '矩阵把单位球面变成椭球，各半轴的长度就是它的奇异值。输出的协方差是 AAᵀ，只有奇异值全为 1 时才等于 I。损失是奇异值平方和的 2(1−ρ) 倍，所以只有靠缩小才能低于下界。',
      },
      films: [
        { label: pressLabel, ...press(context, 0, 1) },
        ...(spec === scene.map ? parameterFilms(scene, showMap(context)) : []),
      ],
    }
  },

  controls(context) {
    const { scene, settings } = context
    const spec = linearSpec(scene)
    // Rounding would leave 6e-17 where the user will look for 0.
    const rows =
      spec.kind === 'matrix' ? spec.rows : rowsOf(spec).map((row) => row.map((entry) => +entry.toFixed(13) + 0))
    const show = (map: MapSpec) => together(setOwnMapAside, showMap(context)(map))
    const setRows = (typed: number[][]) =>
      (scene.map.kind === 'matrix' ? showMap(context) : show)({ kind: 'matrix', rows: typed })
    const back = settings.pressed > 0.5
    return {
      key: 'pressed',
      main: [
        // The box stays while what is typed in it is not linear.
        scene.map.kind === 'formula' && mapSettings(scene, showMap(context)),
        {
          type: 'cells',
          id: 'cells',
          label: { en: 'The matrix A', zh: '矩阵 A' },
          rows: matrixCells('A', rows, setRows),
          paste: (text) => setRows(parseMatrix(text)),
          note: {
            en: 'Type in a cell, or paste a whole matrix from NumPy, MATLAB or LaTeX.',
            zh: '在格子里输入，或粘贴来自 NumPy、MATLAB 或 LaTeX 的整个矩阵。',
          },
        },
        buttons(
          {
            id: 'press',
            label: back ? { en: 'Back to A', zh: '回到 A' } : pressLabel,
            key: 'KeyA',
            action: press(context, settings.pressed, back ? 0 : 1),
          },
          { id: 'example', label: { en: 'An example', zh: '示例' }, action: show(stockMatrix) },
        ),
        rhoControl(scene),
      ],
      more: [
        matrixControl(rows, setRows),
        settingSlider(context, 'pressed', pressLabel, { min: 0, max: 1, decimals: 2 }),
        dimensionChoice(rows.length, (size) => show({ kind: 'matrix', rows: corner(embed(rows), size) })),
        shapeChoice(context),
        samplingControls(scene),
      ],
    }
  },
}
