import { centre, centredIn, distance, grid, type Point } from '../../figure/geometry'
import { type Marks, rect, text } from '../../figure/marks'
import { foldable, NARROW, type Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { type Composition, type NumberedMove, reordered } from './composition'
import { angleText, directionText, kindOfMove } from './move-words'
import type { Context } from './settings'

const CARD = { width: 228, mostWidth: 330, height: 80, gap: 14 }

function titleOf(move: NumberedMove) {
  const [name, angle] = [`$Q_${move.number}$`, angleText(move.angle)]
  if (!move.mirror) return { en: `${name}: turn ${angle}`, zh: `${name}：转 ${angle}` }
  return kindOfMove(move) === 'mirror'
    ? { en: `${name}: mirror`, zh: `${name}：镜像` }
    : { en: `${name}: ${angle}, mirror`, zh: `${name}：${angle}，镜像` }
}

/** The moves as cards, in the order that they are made. A click selects one, and a drag takes it to another place. */
export function cardsPanel({ settings, change }: Context, { moves, made, selected }: Composition): Panel {
  const length = (count: number, side: number) => count * (side + CARD.gap) - CARD.gap
  const [wide, rowsWhenNarrow] = [length(moves.length, CARD.width), Math.ceil(moves.length / 2)]
  return {
    id: 'moves',
    name: { en: 'The moves', zh: '变换列表' },
    shape: foldable(Math.max(NARROW, wide), CARD.height, length(rowsWhenNarrow, CARD.height), {
      maxHeight: length(rowsWhenNarrow, CARD.height),
    }),
    draw(box) {
      const [across, down] = box.width + 1 >= wide ? [moves.length, 1] : [2, rowsWhenNarrow]
      const room = centredIn(box, { width: length(across, CARD.mostWidth), height: length(down, CARD.height) })
      const cards = grid(room, across, down, CARD.gap).slice(0, moves.length)
      const placeAt = (at: Point) => {
        const gaps = cards.map((card) => distance(centre(card), at))
        return gaps.indexOf(Math.min(...gaps))
      }
      return moves.map((move, i): Marks => {
        const [x, y] = centre(cards[i])
        const style = { align: 'centre', width: cards[i].width - 10 } as const
        const isMade = made > i
        return [
          rect(
            cards[i],
            i === selected
              ? { fill: isMade ? 'accentSoft' : undefined, stroke: 'accent', width: 2.5, dashed: !isMade }
              : { fill: isMade ? 'panel' : undefined, stroke: 'outline', dashed: !isMade },
            10,
          ),
          text(titleOf(move), [x, y - 16], style),
          text(directionText(move.axis), [x, y + 18], { ...style, size: sizes.small, ink: 'muted' }),
          {
            type: 'grip',
            id: `move-${i + 1}`,
            box: cards[i],
            cursor: 'grab',
            label: {
              en: `Move ${i + 1}: Enter selects it, and arrow keys reorder the selected move`,
              zh: `第 ${i + 1} 个变换：回车选中，方向键调整所选变换的次序`,
            },
            press: () => change({ selected: i }),
            fromStart: true,
            drag: (_, to) => change(reordered(settings, i, placeAt(to))),
            nudge: ([right, below]) => change(reordered(settings, selected, selected + right + below)),
          },
        ]
      })
    },
  }
}
