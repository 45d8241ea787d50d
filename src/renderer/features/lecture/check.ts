import { languages, type Phrase } from '@shared/base/phrase'
import type { Lecture } from '@shared/document/lecture'
import { mapSlides, type ParsedLecture, parseLecture } from '@shared/document/lecture-file'
import { unknownFields } from '@shared/document/unknown-fields'
import { inLanguage } from '@shared/document/wording'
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

function checkParsed(name: string | Phrase, { lecture, stored, supersedes }: ParsedLecture): ReadLecture {
  const checked = checkLecture(lecture)
  const unknown = lecture.slides.flatMap((slide, index) =>
    [...unknownFields(stored[index], slide), ...unknownSettings(slide.scene)].map((field) => ({ field, index })),
  )
  const [en, zh] = languages.map((language) => warningAbout(inLanguage(name, language), unknown)?.[language])
  return { lecture: checked, warning: en && zh ? { en, zh } : undefined, supersedes }
}

/** Throws a `Problem` that names the file, and the scene if one is at fault. */
export const readLectureFile = ({ name, bytes }: OpenedFile): ReadLecture =>
  namingFile(name, () => checkParsed(name, parseLecture(bytes)))

/** Slides on the clipboard are a lecture file's text, and are checked as one. */
export const readCopiedSlides = (text: string): ReadLecture =>
  checkParsed({ en: 'The pasted text', zh: '粘贴的文本' }, parseLecture(new TextEncoder().encode(text)))
