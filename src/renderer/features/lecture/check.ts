import { languages, type Phrase } from '@shared/base/phrase'
import { Problem } from '@shared/base/problem'
import type { Lecture } from '@shared/document/lecture'
import { mapSlides, type ParsedLecture, parseLecture } from '@shared/document/lecture-file'
import { unknownFields } from '@shared/document/unknown-fields'
import { inLanguage } from '@shared/document/wording'
import { looksLikeAnswers } from '@shared/protocol/answer-files'
import type { OpenedFile } from '@shared/protocol/calls'
import { unknownControls } from '../../chapters/offered-controls'
import { namingFile, unknownSettings, warningAbout } from '../../chapters/saved-scene'
import { standalone } from '../../chapters/scene-figure'
import { mendTasks } from './mend-tasks'
import { withKnownControls } from './students-fields'

const MOST_FAULTS = 3

/** The lecture with every scene made standalone. A scene that could not be shown is refused now, not in mid-talk. */
export const checkLecture = (lecture: Lecture): Lecture => ({
  ...lecture,
  slides: mapSlides(lecture.slides, (slide) => ({ ...slide, scene: standalone(slide.scene) })),
})

export interface ReadLecture {
  lecture: Lecture
  /** Names what the file holds and this release does not know, such as a misspelt setting, and its tasks' faults. */
  warning?: Phrase
  supersedes?: string
}

function warningAboutTasks(name: string | Phrase, faults: Phrase[]): Phrase | undefined {
  if (faults.length === 0) return undefined
  const [named, more] = [faults.slice(0, MOST_FAULTS), Math.max(0, faults.length - MOST_FAULTS)]
  return {
    en: `${inLanguage(name, 'en')} has faults in its tasks. ${named.map(({ en }) => en).join(' ')}${more ? ` And ${more} more.` : ''}`,
    zh: `${inLanguage(name, 'zh')} 中的题目有问题。${named.map(({ zh }) => zh).join('')}${more ? `另有 ${more} 处。` : ''}`,
  }
}

function checkParsed(name: string | Phrase, { lecture, stored, supersedes }: ParsedLecture): ReadLecture {
  const checked = checkLecture(lecture)
  const unknown = lecture.slides.flatMap((slide, index) =>
    [
      ...unknownFields(stored[index], slide),
      ...unknownSettings(slide.scene),
      ...unknownControls(checked.slides[index].scene, slide.controls),
    ].map((field) => ({ field, index })),
  )
  const { slides, faults } = mendTasks(checked.slides.map(withKnownControls))
  const [en, zh] = languages.map((language) =>
    [warningAbout(inLanguage(name, language), unknown), warningAboutTasks(name, faults)]
      .flatMap((warning) => warning?.[language] ?? [])
      .join(' '),
  )
  return { lecture: { ...checked, slides }, warning: en && zh ? { en, zh } : undefined, supersedes }
}

/** Throws a `Problem` that names the file, and the scene if one is at fault. */
export const readLectureFile = ({ name, bytes }: OpenedFile): ReadLecture =>
  namingFile(name, () => {
    if (looksLikeAnswers(bytes))
      throw new Problem({
        en: 'The file holds a student’s answers, not a lecture.',
        zh: '该文件里是学生的答案，不是讲座。',
      })
    return checkParsed(name, parseLecture(bytes))
  })

/** Slides on the clipboard are a lecture file's text, and are checked as one. */
export const readCopiedSlides = (text: string): ReadLecture =>
  checkParsed({ en: 'The pasted text', zh: '粘贴的文本' }, parseLecture(new TextEncoder().encode(text)))
