import { clamp } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import { heading } from '../../figure/charts/plot'
import type { Box } from '../../figure/geometry'
import { type Marks, math, text } from '../../figure/marks'
import { atLeast, NARROW, type Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'

/** A formula, or words with the number of lines that they need in a narrow box. */
type Statement = { tex: string } | { words: Phrase; lines: number }

const [HEADING, FORMULA, LINE, GAP] = [46, 52, 32, 8]

/** In a wider box, sentences would leave some of their lines empty. */
const MOST_WIDTH = 550
const MOST_EXTRA_GAP = 24

const heightOf = (statement: Statement) => ('tex' in statement ? FORMULA : LINE * statement.lines + GAP)
const heightOfAll = (statements: Statement[]) => statements.reduce((total, each) => total + heightOf(each), HEADING)

function statementMarks(box: Box, statements: Statement[]): Marks {
  const extra = clamp((box.height - heightOfAll(statements)) / statements.length, 0, MOST_EXTRA_GAP)
  return statements.map((statement, i) => {
    const top = box.y + heightOfAll(statements.slice(0, i)) + extra * (i + 1)
    return 'tex' in statement
      ? math(statement.tex, [box.x + 24, top + 24], { size: sizes.heading, ink: 'accent', width: box.width - 24 })
      : text(statement.words, [box.x, top + LINE / 2], { size: sizes.body, width: box.width, lines: statement.lines })
  })
}

/** A panel of a few sentences and their formulas, under a title. */
export function statementPanel(id: string, name: Phrase, statements: Statement[]): Panel {
  const height = heightOfAll(statements)
  return {
    id,
    name,
    shape: atLeast(NARROW, height, { maxWidth: MOST_WIDTH, maxHeight: height + MOST_EXTRA_GAP * statements.length }),
    draw(room) {
      const box = { ...room, width: Math.min(room.width, MOST_WIDTH) }
      return [heading(name, box), statementMarks(box, statements)]
    },
  }
}
