import * as v from 'valibot'

/** The strokes on a slide. */
export const inkSchema = v.array(v.object({}), 'must be a list')

export type Stroke = v.InferOutput<typeof inkSchema>[number]
