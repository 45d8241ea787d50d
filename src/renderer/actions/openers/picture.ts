import { extractScene } from '@shared/scene/png'
import { useScene } from '../../stores/scene'
import type { Opener } from '../open'

export default { extensions: ['png'], open: ([file]) => useScene().open(extractScene(file.bytes)) } satisfies Opener
