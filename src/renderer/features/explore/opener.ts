import { extractScene } from '@shared/document/png'
import type { Opener } from '../common/open-files'
import { useScene } from './scene-store'

export default { extensions: ['png'], open: ([file]) => useScene().open(extractScene(file.bytes)) } satisfies Opener
