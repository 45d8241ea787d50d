import { describeError, Problem } from '@shared/base/problem'
import type { Lecture } from '@shared/document/lecture'
import { standalone } from '../../chapters/scene-figure'

export function problemInScene(index: number, error: unknown): Problem {
  const { en, zh } = describeError(error)
  return new Problem({ en: `Scene ${index + 1}: ${en}`, zh: `第 ${index + 1} 个场景：${zh}` })
}

/** The lecture with every scene made standalone. A scene that could not be shown is refused now, not in mid-talk. */
export function checkLecture(lecture: Lecture): Lecture {
  const slides = lecture.slides.map((slide, i) => {
    try {
      return { ...slide, scene: standalone(slide.scene) }
    } catch (error) {
      throw problemInScene(i, error)
    }
  })
  return { ...lecture, slides }
}
