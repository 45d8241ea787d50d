import { atEndOfClicks, click } from '@renderer/chapters/clicks'
import builtIn from '@renderer/features/lecture/built-in'
import { checkLecture } from '@renderer/features/lecture/check'

/** The built-in lectures as the app opens them, by id. */
export const builtInLectures = Object.fromEntries(
  Object.entries(builtIn).map(([id, lecture]) => [id, checkLecture(lecture)]),
)

export const builtInSlides = Object.values(builtInLectures).flatMap(({ slides }) => slides)

/** The scene at each click of a talk through one slide. */
export function everyClick(scene) {
  const scenes = []
  for (let next = atEndOfClicks(scene, 'first'); next; next = click(next, 1, true)) scenes.push(next)
  return scenes
}
