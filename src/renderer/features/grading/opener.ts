import { ANSWERS_EXTENSION } from '@shared/document/answers-file'
import { looksLikeLecture } from '@shared/document/lecture-file'
import { looksLikeAnswers, START_BYTES } from '@shared/protocol/answer-files'
import type { OpenedFile } from '@shared/protocol/calls'
import { host } from '../../host'
import type { Opener } from '../common/open-files'
import { openLectureFile } from '../lecture/files'
import { useGrading } from './store'

const isLecture = ({ bytes }: OpenedFile) => looksLikeLecture(new TextDecoder().decode(bytes.subarray(0, START_BYTES)))

export default {
  extensions: [ANSWERS_EXTENSION],
  claims: (files) => !host.isHandout && files.some(({ bytes }) => looksLikeAnswers(bytes)),
  precedesData: true,
  async open(files) {
    // A lecture that comes with answers is the one to mark them by.
    const lectures = files.filter(isLecture)
    const lecture = lectures.length === 1 ? lectures[0] : undefined
    if (lecture) await openLectureFile(lecture)
    const answers = files.filter((file) => file !== lecture)
    if (answers.length > 0) await useGrading().add(answers)
  },
} satisfies Opener
