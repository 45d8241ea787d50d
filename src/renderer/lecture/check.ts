import type { Lecture } from '@shared/lecture/lecture'
import { describeError, Problem } from '@shared/problem'
import { standalone } from '../chapters'

/** The lecture with every scene made standalone. A scene that could not be shown is refused now, not in mid-talk. */
export function checkLecture(lecture: Lecture): Lecture {
  const slides = lecture.slides.map((slide, i) => {
    try {
      return { ...slide, scene: standalone(slide.scene) }
    } catch (error) {
      const { en, zh } = describeError(error)
      throw new Problem({ en: `Scene ${i + 1}: ${en}`, zh: `第 ${i + 1} 个场景：${zh}` })
    }
  })
  return { ...lecture, slides }
}
