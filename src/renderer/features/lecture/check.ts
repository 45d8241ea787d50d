import type { Phrase } from '@shared/base/phrase'
import type { Lecture } from '@shared/document/lecture'
import { mapSlides, parseLecture } from '@shared/document/lecture-file'
import { unknownFields } from '@shared/document/unknown-fields'
import type { OpenedFile } from '@shared/protocol/calls'
import { namingFile, unknownSettings, warningAbout } from '../../chapters/saved-scene'
import { standalone } from '../../chapters/scene-figure'

/** The lecture with every scene made standalone. A scene that could not be shown is refused now, not in mid-talk. */
export const checkLecture = (lecture: Lecture): Lecture => ({
  ...lecture,
  slides: mapSlides(lecture.slides, (slide) => ({ ...slide, scene: standalone(slide.scene) })),
})

export interface ReadLecture {
  lecture: Lecture
  /** Names what the file holds and this release does not know, such as a misspelt setting. */
  warning?: Phrase
  supersedes?: string
}

/** Throws a `Problem` that names the file, and the scene if one is at fault. */
export const readLectureFile = ({ name, bytes }: OpenedFile): ReadLecture =>
  namingFile(name, () => {
    const { lecture, stored, supersedes } = parseLecture(bytes)
    const checked = checkLecture(lecture)
    const unknown = lecture.slides.flatMap((slide, index) =>
      [...unknownFields(stored[index], slide), ...unknownSettings(slide.scene)].map((field) => ({ field, index })),
    )
    return { lecture: checked, warning: warningAbout(name, unknown), supersedes }
  })
