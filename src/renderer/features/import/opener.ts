import { hasExtension } from '@shared/base/file-names'
import { holdsScene } from '@shared/document/png'
import { importExtensions } from '@shared/protocol/file-kinds'
import type { Opener } from '../common/open-files'

export default {
  extensions: importExtensions,
  claims: (files) =>
    files.some(({ name }) => hasExtension(name, importExtensions)) && (files.length > 1 || !holdsScene(files[0].bytes)),
  open: async (files) => (await import('./add-slides')).addSlides(files),
} satisfies Opener
