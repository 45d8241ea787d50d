import type { Phrase } from '@shared/base/phrase'
import { quotable } from '@shared/document/scene-file'
import type { Marks } from './marks'
import { remarkWords } from './words'

/** A remark on marked files may be true of a whole class, and each of their rows has it too. */
const MOST_NAMED = 5

function grouped(entries: { file: string; remark: Phrase }[], mostNamed: number): Phrase[] {
  const groups = new Map<string, { remark: Phrase; files: string[] }>()
  for (const { file, remark } of entries) {
    if (!groups.has(remark.en)) groups.set(remark.en, { remark, files: [] })
    groups.get(remark.en)?.files.push(quotable(file, Infinity))
  }
  return [...groups.values()].map(({ remark, files }) => {
    const [named, more] = [files.slice(0, mostNamed), Math.max(0, files.length - mostNamed)]
    return {
      en: `${named.join(', ')}${more ? ` and ${more} more` : ''}: ${remark.en}`,
      zh: `${named.join('、')}${more ? ` 等 ${files.length} 个文件` : ''}：${remark.zh}`,
    }
  })
}

/** A line for each reason why files were not marked, which names them all. */
export const refusalsIn = ({ refused }: Marks): Phrase[] =>
  grouped(
    refused.map(({ file, problem }) => ({ file, remark: remarkWords.notMarked(problem) })),
    Infinity,
  )

/** A line for each thing that the lecturer should know about the files that were marked. */
export const remarksIn = ({ rows }: Marks): Phrase[] =>
  grouped(
    rows.flatMap(({ file, remarks }) => remarks.map((remark) => ({ file, remark }))),
    MOST_NAMED,
  )
