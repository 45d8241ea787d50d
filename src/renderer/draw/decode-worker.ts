import { fromBase64 } from '@shared/base/base64'
import { pictureLimits } from '@shared/document/picture'
import { pictureHeader } from '@shared/document/picture-header'
import type { Wanted } from './bitmap-cache'
import { serve } from './worker-pool'

// Asked on the page, Chromium would decode a picture in the background but resize it on the page's own thread.
serve(async ({ data, width, height }: Wanted) => {
  const bytes = fromBase64(data.slice(data.indexOf(',') + 1))
  const header = pictureHeader(bytes)
  // A lecture from elsewhere may hold a far larger picture than it declares.
  if (!header || !('size' in header) || !header.size || header.size.width * header.size.height > pictureLimits.pixels)
    throw new Error('Not a picture')
  return createImageBitmap(new Blob([bytes]), { resizeWidth: width, resizeHeight: height, resizeQuality: 'high' })
})
