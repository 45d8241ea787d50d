import type { Phrase } from '@shared/base/phrase'
import type { LatentReport, Report } from '@shared/data/report'
import { lampEntry } from '../../figure/charts/lamps'
import { legend, type LegendEntry, text } from '../../figure/marks'
import { NARROW, type Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { hypothesisIds, hypothesisNames, notesOf } from './qualifiers'

type Entry = LegendEntry & { words: Phrase }

const LINE = { verdict: 33, checks: 36, notes: 29 }
const WIDTHS = [1200, 800] as const
/** The room that a legend's entry takes beside its words. */
const ENTRY_ROOM = 70

/** A panel's shape is wanted before any type is set, so lengths are judged from the letters. */
const lengthOf = ({ en, zh }: Phrase, size: number) => size * Math.max(0.45 * en.length, 0.85 * zh.length)

const linesFor = (words: Phrase, size: number, width: number) => Math.ceil(lengthOf(words, size) / (width - 2 * size))

function legendLinesFor(entries: Entry[], width: number): number {
  let [lines, used] = [0, Infinity]
  for (const { words } of entries) {
    const [en, zh] = [words.en, words.zh].map((source) => source.replace(/\$.*?\$/g, 'x'))
    const length = lengthOf({ en, zh }, sizes.small) + ENTRY_ROOM
    ;[lines, used] = used + length > width ? [lines + 1, length] : [lines, used + length]
  }
  return lines
}

function hypothesisEntries({ hypotheses, pairs }: LatentReport): Entry[] {
  if (!hypotheses) return []
  const entries = hypothesisIds.map((id) => {
    const [{ en, zh }, holds] = [hypothesisNames[id], hypotheses[id]]
    if (holds !== null) return lampEntry({ en, zh }, holds)
    return id === 'oneRho' && !pairs
      ? lampEntry({ en: `${en}: needs pairs`, zh: `${zh}：需要样本对` })
      : lampEntry({ en: `${en}: too few rows`, zh: `${zh}：行数太少` })
  })
  return [{ words: { en: 'The theorem assumes', zh: '定理的前提' }, ink: 'muted' }, ...entries]
}

/** The verdict in a sentence, with the hypotheses and every note that qualifies it. */
export function verdictPanel(report?: Report, lead: Phrase = { en: '', zh: '' }): Panel {
  const verdict = { en: lead.en + (report?.verdict.en ?? ' '), zh: lead.zh + (report?.verdict.zh ?? '') }
  const all = report ? notesOf(report) : []
  const notes = { en: all.map(({ en }) => en).join(' '), zh: all.map(({ zh }) => zh).join('') }
  const checks = report && report.dimension !== null ? hypothesisEntries(report) : []
  function layoutAt(width: number) {
    const lines = { verdict: linesFor(verdict, sizes.body, width), notes: linesFor(notes, sizes.small, width) }
    const checksAt = 14 + LINE.verdict * lines.verdict
    const notesAt = checksAt + LINE.checks * legendLinesFor(checks, width)
    return { lines, checksAt, notesAt, height: notesAt + LINE.notes * lines.notes - 6 }
  }
  const [widest, ...others] = [...WIDTHS, NARROW].map((width) => ({ width, height: layoutAt(width).height }))
  return {
    id: 'verdict',
    name: { en: 'The verdict', zh: '结论' },
    shape: { least: [widest, ...others], maxHeight: layoutAt(NARROW).height },
    draw({ x, y, width }) {
      const { lines, checksAt, notesAt } = layoutAt(width)
      const style = { width, literal: true }
      return (
        report && [
          text(verdict, [x, y + 10], { ...style, lines: lines.verdict }),
          checks.length > 0 && legend(checks, [x, y + checksAt], { width, size: sizes.small }),
          all.length > 0 &&
            text(notes, [x, y + notesAt], { ...style, size: sizes.small, ink: 'muted', lines: lines.notes }),
        ]
      )
    },
  }
}
