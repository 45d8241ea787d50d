import { clamp, fixed, range } from '@shared/base/numbers'
import { determinant } from '@shared/math/matrix'
import { type Move, moveMatrix } from '@shared/math/rotation-forms'
import { signed } from '../../figure/charts/format'
import { belowHeading, heading, plot } from '../../figure/charts/plot'
import { inset, right } from '../../figure/geometry'
import { circle, text } from '../../figure/marks'
import { atLeast, NARROW, type Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import type { Context } from './settings'

const STAGES = range(0, 20).map((i) => i / 20)

const headings = {
  rotation: { en: 'From $I$ to $Q$ the determinant stays 1', zh: '从 $I$ 到 $Q$，行列式始终为 1' },
  mirror: { en: 'Any path to a mirror crosses $\\det=0$', zh: '通往镜像的任何路径都经过 $\\det=0$' },
}

const levels = [
  [1, { en: 'rotations', zh: '旋转' }],
  [0, { en: 'flat', zh: '压扁' }],
  [-1, { en: 'mirrors', zh: '镜像' }],
] as const

/** The determinant along the path from I to Q, which is what parts the mirrors from the rotations. */
export function pathPanel({ settings, change }: Context, move: Move): Panel {
  const determinantAt = (progress: number) => determinant(moveMatrix(move, progress))
  const stages = STAGES.map((progress): [number, number] => [progress, determinantAt(progress)])
  const at = (progress: number) => ({ travelled: +fixed(clamp(progress, 0, 1), 2) })
  return {
    id: 'path',
    name: { en: 'The path from I to Q', zh: '从 I 到 Q 的路径' },
    shape: atLeast(NARROW, 230, { maxHeightPerWidth: 0.6 }),
    draw(box) {
      const chart = plot(
        inset(belowHeading(box), { right: 100 }),
        { domain: [-0.03, 1.03], ticks: [0, 1], discrete: true, format: (end) => (end ? '$Q$' : '$I$') },
        {
          domain: [-1.25, 1.15],
          ticks: [-1, 0, 1],
          discrete: true,
          format: (level) => (level > 0 ? '+1' : signed(String(level))),
        },
      )
      return [
        heading(headings[move.mirror ? 'mirror' : 'rotation'], box),
        chart.axes,
        levels.map(([level, words]) =>
          text(words, [right(chart.area) + 12, chart.y(level)], { size: sizes.small, ink: level ? 'muted' : 'bad' }),
        ),
        chart.trace(stages, move.mirror ? { stroke: 'bad', dashed: true } : { width: 4 }),
        circle(chart.at(settings.travelled, determinantAt(settings.travelled)), 9, {
          fill: 'ground',
          stroke: 'accent',
          width: 4,
        }),
        {
          type: 'grip',
          id: 'path',
          box: chart.area,
          cursor: 'ew-resize',
          label: { en: 'Path from I to Q: arrow keys move along it', zh: '从 I 到 Q 的路径：方向键沿路径移动' },
          drag: (_, to) => change(at(chart.valueAt(to)[0])),
          nudge: ([across, down]) => change(({ travelled }) => at(travelled + 0.05 * (across - down))),
        },
      ]
    },
    tables: () => [{ name: 'path', columns: ['progress', 'determinant'], rows: stages }],
  }
}
