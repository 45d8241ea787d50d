import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { clamp } from '@shared/base/numbers'
import { limits } from '@shared/base/validators'
import { set } from '@shared/document/scene'
import type { Chapter, Controls } from '../../figure/chapter'
import { type Button, controlsIn, type NumberControl } from '../../figure/controls'
import type { Framing } from '../../figure/framing'
import type { Size } from '../../figure/geometry'
import type { Cell } from '../../figure/layout/arrange'
import type { ShownFigure } from '../../figure/layout/compose'
import type { Layer, Part } from '../../figure/layout/part'
import type { Placed } from '../../figure/place'
import { runCommand } from '../common/registry'
import { useScene } from './scene-store'

/** What the window last drew. */
export interface Shown {
  figure: ShownFigure
  controls: Controls
  /** The panels on show, and where each lies. In a comparison these are B's. */
  panels: Cell[]
  /** Everything on the page, and where each lies: the panels, the headline, the lecturer's text and so on. */
  parts: Part[]
  layers: Layer[]
  marks: Placed[]
  framing: Framing
  /** The canvas's size in device pixels. */
  size: Size
  /** Whether every result is final, every word is set and every panel is in its place. */
  settled: boolean
}

type KeyedButton = Required<Pick<Button, 'id' | 'label' | 'key' | 'disabled'>>

/** Lets the sidebars follow the figure. Its state is shallow, so that Vue never looks inside. */
export const useFigure = defineStore('figure', () => {
  const scenes = useScene()
  const shown = shallowRef<Shown>()
  /** The controls may be a frame ahead of the picture. */
  const offered = shallowRef<Controls>()
  const mainControls = computed(() => controlsIn(offered.value?.main))
  const moreControls = computed(() => controlsIn(offered.value?.more))
  const controls = computed(() => [...mainControls.value, ...moreControls.value])
  const buttons = computed(() =>
    controls.value.flatMap((control) => (control.type === 'buttons' ? control.buttons : [])),
  )
  // This stays the same list while nothing in it changes, so that the menu is not described again at every frame.
  const keyedButtons = computed<KeyedButton[]>((before) => {
    const now = buttons.value.flatMap(({ id, label, key, disabled = false }) =>
      key ? [{ id, label, key, disabled }] : [],
    )
    return before && JSON.stringify(before) === JSON.stringify(now) ? before : now
  })
  const clock = computed(() => shown.value?.figure.clock)
  const end = computed(() => clock.value?.end ?? limits.step.max)
  const atEnd = computed(() => scenes.scene.step >= end.value)

  function press({ action, plays, disabled }: Button): void {
    if (disabled) return
    if (typeof action === 'string') runCommand(action)
    else if (typeof action === 'function') scenes.edit(action)
    else scenes.animate(action)
    if (plays !== undefined) scenes.playing = plays
  }

  function togglePlay(): void {
    if (atEnd.value && !scenes.playing) scenes.advance(set({ step: 0 }))
    scenes.playing = !scenes.playing
  }

  function stepOnce(): void {
    scenes.playing = false
    // A quick second press counts from where the first was heading.
    if (scenes.motion) scenes.advance(scenes.motion.at(1))
    if (atEnd.value) return
    const from = scenes.scene.step
    const to = Math.min(Math.floor(from) + 1, end.value)
    scenes.animate({
      seconds: 0.4,
      at: (progress) => (scene) => ({ ...scene, step: from * (1 - progress) + to * progress }),
    })
  }

  /** Goes through the figure's own control for ρ where it has one, since that may change more than the number. */
  function nudgeRho(hundredths: number): void {
    const control = controls.value.find((each) => each.type === 'number' && each.id === 'rho') as
      NumberControl | undefined
    const rho = clamp(Math.round(100 * scenes.scene.rho + hundredths) / 100, control?.min ?? 0, control?.max ?? 1)
    if (rho !== scenes.scene.rho) scenes.edit(control?.set(rho) ?? set({ rho }))
  }

  return {
    shown,
    offered,
    mainControls,
    moreControls,
    keyControl: computed(() => controls.value.find(({ id }) => id === offered.value?.key) ?? controls.value[0]),
    buttons,
    keyedButtons,
    grips: computed(() => shown.value?.marks.filter((mark) => mark.type === 'grip') ?? []),
    hasClock: computed(() => !!clock.value),
    atEnd,
    goTo: (chapter: Chapter) => scenes.goTo(chapter, shown.value?.figure.leave),
    press,
    togglePlay,
    stepOnce,
    nudgeRho,
    rewind: () => scenes.edit(set({ step: 0 })),
  }
})
