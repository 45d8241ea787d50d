import type { Question } from '@shared/document/question'
import { centre, scaleBox } from '../geometry'
import { type Marks, rect, text } from '../marks'
import type { Part } from './part'

const FIGURE = { en: 'Figure', zh: '图形' }

function wordless(marks: Marks): Marks {
  if (!marks) return undefined
  if (!('type' in marks)) return marks.map(wordless)
  return marks.type === 'text' || marks.type === 'legend' ? undefined : marks
}

/** A grip's name and cursor tell what a drag does, and so what kind of map this is. */
function anonymous(marks: Marks): Marks {
  if (!marks) return undefined
  if (!('type' in marks)) return marks.map(anonymous)
  return marks.type === 'grip' ? { ...marks, label: FIGURE, cursor: 'default' } : marks
}

/** A panel as the room sees it before the answer. It is still computed, so that the answer arrives finished. */
export function withhold(part: Part, { withheld, labelled }: Question): Part {
  if (!part.panel) return part
  if (!withheld?.includes(part.panel))
    return { ...part, marks: anonymous(labelled ? part.marks : wordless(part.marks)) }
  const box = scaleBox(part.box, 1 / part.zoom)
  const size = Math.round(Math.min(96, box.height / 2))
  return {
    ...part,
    marks: [rect(box, { fill: 'panel' }, 16), text('?', centre(box), { size, ink: 'muted', align: 'centre' })],
  }
}
