import { Problem } from '@shared/base/problem'
import { showingSaved } from '../../chapters/own-settings'
import { readPictureFile } from '../../chapters/saved-scene'
import { useNotices } from '../common/notices'
import type { Opener } from '../common/open-files'
import { useScene } from './scene-store'

export default {
  extensions: ['png'],
  open([file]) {
    const { scene, warning } = readPictureFile(file)
    useScene().replace(showingSaved(scene))
    if (warning) useNotices().showError(new Problem(warning))
  },
} satisfies Opener
