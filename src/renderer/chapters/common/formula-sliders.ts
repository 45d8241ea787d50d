import { type Phrase, verbatim } from '@shared/base/phrase'
import { Problem } from '@shared/base/problem'
import { limits } from '@shared/base/validators'
import { buildMap } from '@shared/document/map-spec'
import type { Edit } from '@shared/document/scene'
import { spectrumJob } from '@shared/engine/jobs/spectrum'
import { letterName, lettersIn } from '@shared/formula/parameters'
import { type FormulaSpec, formulaSpec, unsetLetters, withValues } from '@shared/maps/formula'
import { type ControlList, type Motion, type NumberControl, tween } from '../../figure/controls'
import { formulaControl } from './formula-control'

type SetFormula = (map: FormulaSpec) => Edit

/** The track holds half a turn either way, and all but the far tail of the Gaussian. */
const TRACK = { min: -4, max: 4 }
/** A new slider starts at the first of these that the formula can take: exp(a*z1^2) has no variance at 1. */
const STARTS = [1, 0.1, 2, -1]
const FILM_SECONDS = 5

function canBeMeasured(spec: FormulaSpec): boolean {
  try {
    buildMap(spec).check?.()
    return true
  } catch (error) {
    if (error instanceof Problem) return false
    throw error
  }
}

/** The formula with other text. A letter that has gone keeps its value, as it may be typed again in a moment. */
function retyped(map: FormulaSpec, text: string): FormulaSpec {
  const spec = { ...map, text }
  const added = unsetLetters(spec)
  if (added.length === 0) return spec
  const choices = STARTS.map((start) => withValues(spec, Object.fromEntries(added.map((letter) => [letter, start]))))
  return choices.find(canBeMeasured) ?? choices[0]
}

function offerOf(letters: string[]): Phrase | undefined {
  const names = letters.map(letterName)
  if (names.length === 0) return undefined
  return { en: `Add slider${names.length > 1 ? 's' : ''}: ${names.join(', ')}`, zh: `添加滑块：${names.join('、')}` }
}

const slidersOf = (map: FormulaSpec, choose: SetFormula): NumberControl[] =>
  lettersIn(map.text).map((letter) => ({
    type: 'number',
    id: sliderId(letter),
    label: verbatim(letterName(letter)),
    ...TRACK,
    typed: limits.entry,
    decimals: 2,
    value: map.values?.[letter] ?? NaN,
    set: (value) => choose(withValues(map, { [letter]: value })),
  }))

export const sliderId = (letter: string): string => `slider-${letter}`

/** The box of a map's formula, which must have a spectrum that can be computed, and its sliders beneath. */
export const formulaSettings = (map: FormulaSpec, choose: SetFormula): ControlList => [
  formulaControl('h(z) =', map.text, (text) => choose(retyped(map, text)), {
    offer: (text) => offerOf(unsetLetters({ ...map, text })),
    probe(text, ask) {
      const spec = retyped(map, text)
      if (!buildMap(spec).matrix) ask(spectrumJob, { map: spec })
    },
    finish(scene) {
      if (scene.map.kind !== 'formula') return scene
      const tidy = formulaSpec(scene.map.text, scene.map.values)
      const count = ({ values = {} }: FormulaSpec) => Object.keys(values).length
      return count(tidy) === count(scene.map) ? scene : choose(tidy)(scene)
    },
  }),
  slidersOf(map, choose),
]

/** Each slider runs to 0, where a term usually vanishes, or to the end of its track. */
export const sliderFilms = (map: FormulaSpec, choose: SetFormula): (Motion & { label: Phrase })[] =>
  slidersOf(map, choose).flatMap(({ label, value, set }) =>
    [0, TRACK.max]
      .filter((end) => end !== value)
      .map((end) => ({
        label: { en: `Slide ${label.en} to ${end}`, zh: `把 ${label.zh} 滑到 ${end}` },
        ...tween(FILM_SECONDS, value, end, set),
      })),
  )
