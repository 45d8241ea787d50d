import { memoize } from '@shared/base/memoize'
import type { Block } from './tree'

let parse: ((source: string) => Block[]) | undefined
let loading: Promise<void> | undefined

/** The parser loads on first use, so that it costs the launch nothing. */
export const loadParser = (): Promise<void> =>
  (loading ??= import('./parse').then(({ parseMarkdown }) => void (parse = memoize(parseMarkdown, 64))))

/** The blocks of some Markdown, or nothing until the parser has loaded. */
export const blocksOf = (source: string): Block[] | undefined => parse?.(source)
