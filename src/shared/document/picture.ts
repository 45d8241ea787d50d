import * as v from 'valibot'
import { integerBetween } from '../base/validators'

/** `bytes` and `pixels` limit a file that is read. It is then scaled down to `side`. */
export const pictureLimits = { side: 3840, description: 1000, bytes: 100e6, pixels: 120e6 }

const side = integerBetween({ min: 1, max: pictureLimits.side })

/** A picture inside a scene. It can only be a data URL, so showing it fetches nothing. */
export const pictureSchema = v.object(
  {
    data: v.pipe(
      v.string('must be text'),
      v.regex(/^data:image\/(png|jpeg);base64,/, 'must be a PNG or JPEG data URL'),
    ),
    width: side,
    height: side,
    /** What the picture shows or says, for screen readers. */
    description: v.optional(v.pipe(v.string('must be text'), v.maxLength(pictureLimits.description))),
  },
  'must be an object',
)

export type Picture = Readonly<v.InferOutput<typeof pictureSchema>>
