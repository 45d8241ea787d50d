import type { Phrase } from '@shared/base/phrase'
import type { Layout } from '@shared/document/content'
import type { Lecture, Slide } from '@shared/document/lecture'
import { listSteps } from '@shared/document/list-steps'
import { defined, openingScene, type Scene } from '@shared/document/scene'
import { choose } from '../../../../chapters/panel-edits'

/** Markdown and TeX as they are typed, without the indent of the source. */
export const raw = (source: TemplateStringsArray): string => String.raw(source).replace(/^ +/gm, '').trim()

export const twist = { kind: 'twist', a: 1.5 } as const
export const spiral = { kind: 'spiral', a: 1.5 } as const

type SceneFields = Partial<Omit<Scene, 'settings' | 'panels' | 'content'>>

/** A built-in slide, in short. */
export interface Plan extends SceneFields, Partial<Pick<Slide, 'plays' | 'controls' | 'task'>> {
  minutes: number
  title: Phrase
  /** The title, if left out. Lists show a title as plain text, so subscripts belong here. */
  headline?: Phrase
  /** Whether the headline is the figure's own finding, which follows its numbers. */
  finding?: boolean
  isTitle?: boolean
  /** Its lists come a line a click. */
  text?: Phrase
  settings?: object
  /** The panels to show. A space is a click, and `+` joins those that come together. */
  panels?: string
  /** For a figure that has steps of its own. */
  reveal?: string[][]
  /** The footer is off where it would show a symbol too early. */
  footer?: boolean
  notes: Phrase
  reading: Phrase
}

/** A slide that several lectures share, each at its own pace. */
export type Untimed = Omit<Plan, 'minutes'>

function slideOf(plan: Plan): Slide {
  const {
    minutes,
    title,
    headline = title,
    finding,
    isTitle,
    text,
    settings = {},
    panels,
    reveal,
    footer,
    ...rest
  } = plan
  const { notes, reading, plays = false, controls = [], task, ...changes } = rest
  const { chapter } = { ...openingScene, ...changes }
  const layout: Layout = isTitle ? 'title' : panels ? 'text-figure' : 'text'
  const content = text && defined({ layout, text, reveal: listSteps(text.en).length > 0 || undefined })
  const scene = defined({ ...openingScene, ...changes, settings: { [chapter]: settings }, content })
  const steps = panels?.split(' ').map((step) => step.split('+'))
  return defined({
    title,
    notes: { en: `(${minutes} min) ${notes.en}`, zh: `（${minutes} 分钟）${notes.zh}` },
    reading,
    controls: panels ? controls : undefined,
    task,
    plays,
    scene: choose({
      headline: finding ? undefined : headline,
      footer,
      shown: steps?.flat(),
      reveal: steps && steps.length > 1 ? steps : reveal,
    })(scene),
  })
}

/** A lecture takes its name from its title slide. */
export const lectureOf = (plans: Plan[]): Lecture => ({ title: plans[0].title, slides: plans.map(slideOf) })
