import { LECTURE_EXTENSION } from '@shared/lecture/file'
import { openLectureFile } from '../../lecture/files'
import type { Opener } from '../open'

export default { extensions: [LECTURE_EXTENSION], open: ([file]) => openLectureFile(file) } satisfies Opener
