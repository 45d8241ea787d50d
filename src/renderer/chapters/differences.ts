import { type Language, type Phrase, verbatim } from '@shared/base/phrase'
import { readout } from '@shared/base/readout'
import { same } from '@shared/document/glide'
import { mapName, mapParameters, type MapSpec } from '@shared/document/map-spec'
import type { Scene } from '@shared/document/scene'
import { unit } from '@shared/math/points'
import { askNothing } from '../engine/ask'
import type { Trait } from '../figure/chapter'
import { type Control, type ControlList, controlsIn } from '../figure/controls'
import { listTrait } from './common/traits'
import { swapped } from './pinned'
import { chapterOf, settingsOf } from './registry'
import { contextOf } from './scene-figure'

const SWITCH = { on: { en: 'on', zh: '开' }, off: { en: 'off', zh: '关' } }
const AXIS = { en: 'Axis', zh: '转轴' }

function traitOf(control: Control): Trait | undefined {
  switch (control.type) {
    case 'buttons':
      return undefined
    case 'number': {
      const { id, label, value, decimals, unit = '' } = control
      // A number that is derived from others may come back a last digit off.
      const key = value.toPrecision(12)
      return { id, name: label, value: verbatim(readout(value, decimals) + unit), key, isEquation: true }
    }
    case 'toggle':
      return { id: control.id, name: control.label, value: SWITCH[control.value ? 'on' : 'off'] }
    case 'choice': {
      const value = control.options.find(({ id }) => id === control.value)?.label ?? verbatim(control.value)
      return { id: control.id, name: control.label, value }
    }
    case 'cells':
      return listTrait(
        control.id,
        control.label,
        control.rows.flat().map(({ value }) => value),
      )
    case 'text': {
      const name = verbatim(control.label.en.replace(/ =$/, ''))
      return { id: control.id, name, value: verbatim(control.value.replace(/\s+/g, ' ')), isEquation: true }
    }
  }
}

/** The menu names only a kind of map, so this adds what neither it nor any other control tells. */
function mapTraits(menu: Trait, map: MapSpec, hasAxis: boolean): Trait[] {
  const told = ['dimension', 'text', 'values', 'rows', 'axis', ...mapParameters(map).map(({ key }) => key)]
  const key = Object.entries(map)
    .filter(([name]) => !told.includes(name))
    .toSorted()
  const named = { ...menu, key, value: map.kind === 'learned' ? mapName(map) : menu.value }
  if (map.kind !== 'rotation' || map.dimension === 2 || hasAxis) return [named]
  return [named, { ...listTrait('axis', AXIS, unit(map.axis)), isMinor: true }]
}

/** All that can set one side apart in its figure: what its controls say, and what its chapter adds. */
function traitsOf(scene: Scene): Trait[] {
  const [{ controls, comparing }, context] = [chapterOf(scene), contextOf(scene, askNothing)]
  const { main, more } = controls(context)
  const listed = (list: ControlList) => controlsIn(list).flatMap((control) => traitOf(control) ?? [])
  const traits = [...listed(main), ...listed(more).map((trait) => ({ ...trait, isMinor: true }))]
  const hasAxis = traits.some(({ id }) => id === 'longitude')
  return [
    ...traits
      .filter(({ id }) => !comparing?.unlabelled?.includes(id))
      .flatMap((trait) => (trait.id === 'map' ? mapTraits(trait, scene.map, hasAxis) : trait)),
    ...(comparing?.traits?.(context).filter((trait) => !!trait) ?? []),
  ]
}

function against(own: Trait[], others: Trait[], place: number): Trait[] {
  return own.flatMap((trait) => {
    const other = others.find(({ id }) => id === trait.id)
    if (trait.isSecret || other?.isSecret) return trait
    if (!other) return trait.isMinor ? [] : trait
    if (same(trait.key ?? trait.value, other.key ?? other.value)) return []
    // Two learned maps, or two files of one name, can only be numbered.
    const { en, zh } = trait.value
    return en === other.value.en ? { ...trait, value: { en: `${en} (${place})`, zh: `${zh}（${place}）` } } : trait
  })
}

/** Comparing weights or data is slow, and the clock and the camera change none of this. */
const remembered = new WeakMap<object, { from: unknown[]; differences: Trait[][] }>()

/** What sets A apart from B, and B from A, in the figure on show. */
export function differencesIn(scene: Scene): Trait[][] {
  const { pinned, rho, map } = scene
  if (!pinned) return [[], []]
  const [from, known] = [[rho, map, settingsOf(scene)], remembered.get(pinned)]
  if (known?.from.every((value, i) => value === from[i])) return known.differences
  const [a, b] = [traitsOf(swapped(scene)), traitsOf(scene)]
  const differences = [against(a, b, 1), against(b, a, 2)]
  remembered.set(pinned, { from, differences })
  return differences
}

export const traitWords = ({ name, value, isEquation }: Trait): Phrase =>
  isEquation
    ? { en: `${name.en} = ${value.en}`, zh: `${name.zh} = ${value.zh}` }
    : { en: `${name.en}: ${value.en}`, zh: `${name.zh}：${value.zh}` }

const LONGEST_VALUE = 24
const MOST_NAMED = 3

/** Names the comparison by its values if one thing differs, and otherwise by what does. */
export function comparisonHeadline([a, b]: Trait[][]): Phrase {
  if (a.length + b.length === 0)
    return { en: 'A and B are the same here: change anything', zh: 'A 与 B 在这里完全相同：改动任意一项试试' }
  // A trait that only one side has, such as an angle, comes with one that both have, such as the map.
  const common = b.filter(({ id }) => a.some((other) => other.id === id))
  const [ours, theirs] = [common.at(0), a.find(({ id }) => id === common.at(0)?.id)]
  if (!ours || !theirs || [...a, ...b].some(({ isSecret }) => isSecret)) return { en: 'A beside B', zh: 'A 与 B 对比' }
  // A user's own words may hold dollar signs, which a headline would set as mathematics.
  const isPlain = ({ value }: Trait) => value.en.length <= LONGEST_VALUE && !value.en.includes('$')
  if (common.length === 1 && isPlain(ours) && isPlain(theirs))
    return {
      en: `${ours.name.en}: ${theirs.value.en} against ${ours.value.en}`,
      zh: `${ours.name.zh}：${theirs.value.zh} 对比 ${ours.value.zh}`,
    }
  const names = common.map(({ name }) => name)
  const named = names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), { en: 'more', zh: '其他设置' }] : names
  const listed = (language: Language) => new Intl.ListFormat(language).format(named.map((name) => name[language]))
  // Chinese sets a space between its characters and a symbol, and the list's 和 comes without one.
  const spaced = listed('zh')
    .replace(/(?<=\P{sc=Han})和/u, ' 和')
    .replace(/和(?=\P{sc=Han})/u, '和 ')
  return { en: `A against B: ${listed('en')}`, zh: `A 对比 B：${spaced}` }
}
