import { LECTURE_EXTENSION } from '@shared/document/lecture-file'
import type { Opener } from '../common/open-files'
import { openLectureFile } from './files'

export default { extensions: [LECTURE_EXTENSION], open: ([file]) => openLectureFile(file) } satisfies Opener
