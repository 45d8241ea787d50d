import * as v from 'valibot'
import { integerBetween } from '../base/validators'
import { pictureSchema } from './picture'
import { wordingSchema } from './wording'

/** Text is counted in characters. */
export const contentLimits = { text: 10_000, pictures: 20 }

export const layouts = ['title', 'text', 'text-picture', 'text-figure', 'picture', 'figure', 'board'] as const
export type Layout = (typeof layouts)[number]

/** What the lecturer has put on a slide. A layout shows only some of it, and keeps the rest for another. */
export const contentSchema = v.object(
  {
    layout: v.picklist(layouts, `must be one of ${layouts.join(', ')}`),
    /** Markdown, with TeX. */
    text: v.optional(wordingSchema(contentLimits.text), ''),
    /** The picture that the layout has a place for. */
    picture: v.optional(pictureSchema),
    /** The pictures within the text, by the names that it calls them: `![](picture-1)`. */
    pictures: v.optional(
      v.pipe(
        v.record(v.string(), pictureSchema, 'must be an object'),
        v.maxEntries(contentLimits.pictures, `must have at most ${contentLimits.pictures} pictures`),
      ),
    ),
    /** Whether a talk shows the lists a line a click. */
    reveal: v.optional(v.boolean('must be true or false')),
    /** How many of those clicks have been made. All have, if this is absent. */
    revealed: v.optional(integerBetween({ min: 0, max: contentLimits.text })),
  },
  'must be an object',
)

export type Content = Readonly<v.InferOutput<typeof contentSchema>>

export const showsText = ({ layout }: Content): boolean => layout === 'title' || layout.startsWith('text')
export const showsPicture = ({ layout }: Content): boolean => layout === 'picture' || layout === 'text-picture'
export const showsFigure = ({ layout }: Content): boolean => layout === 'figure' || layout === 'text-figure'
