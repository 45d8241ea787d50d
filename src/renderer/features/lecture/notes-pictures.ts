import type { Picture } from '@shared/document/picture'
import type { Markup } from '../../figure/markdown/elements'
import type { Block, BlockOf, PictureReference } from '../../figure/markdown/tree'

/** The pictures within a slide's text, by the names that it calls them. */
export type Pictures = Partial<Record<string, Picture>>

/** A block without the pictures inside it, and then those pictures. */
function hoisted(block: Block): Block[] {
  const found: Block[] = []
  const within = (blocks: Block[]) =>
    blocks.flatMap(hoisted).filter((inner) => inner.type !== 'pictures' || !found.push(inner))
  if (block.type === 'quote') return [{ ...block, blocks: within(block.blocks) }, ...found]
  if (block.type !== 'list') return [block]
  return [{ ...block, items: block.items.map((item) => ({ ...item, blocks: within(item.blocks) })) }, ...found]
}

/** Markdown as elements, with its pictures in the place of their names. `set` makes elements of all else. */
export function withPictures(blocks: Block[], pictures: Pictures, set: (blocks: Block[]) => Markup[]): Markup[] {
  function figure(reference: PictureReference, { line }: BlockOf<'pictures'>): Markup[] {
    const { name, caption } = reference
    const picture = Object.hasOwn(pictures, name) && pictures[name]
    if (!picture) return set([{ type: 'pictures', line, pictures: [reference] }])
    const { data: src, width, height, description: alt = '' } = picture
    const words = caption.length > 0 ? set([{ type: 'paragraph', lines: [{ line, inlines: caption }] }]) : []
    const children: Markup[] = [
      { name: 'img', attributes: { src, width, height, alt }, children: [] },
      { name: 'figcaption', attributes: {}, children: words },
    ]
    return [{ name: 'figure', attributes: {}, children }]
  }
  return blocks
    .flatMap(hoisted)
    .flatMap((block) =>
      block.type === 'pictures' ? block.pictures.flatMap((each) => figure(each, block)) : set([block]),
    )
}
