import { watch } from 'vue'
import { limits } from '@shared/base/validators'
import { chapterOf, contextOf, figureOf } from '../../chapters'
import { cloudEvents, prepareWebGl } from '../../draw/clouds'
import { damageBetween } from '../../draw/damage'
import { paint } from '../../draw/paint'
import { fontsLoading, loadMathJax, typesetter } from '../../draw/text-metrics'
import { jobCache } from '../../engine'
import { JobSubscriptions } from '../../engine/job-subscriptions'
import type { Clock } from '../../figure/chapter'
import { compose, frame, type Framing, type Size } from '../../figure/compose'
import type { Hover } from '../../figure/context'
import type { Motion } from '../../figure/controls'
import type { Placed } from '../../figure/place'
import { type Theme, themes } from '../../figure/theme'
import { useNotices } from '../common/notices'
import { usePreferences } from '../common/preferences'
import { useFigure } from './figure-store'
import { useScene } from './scene-store'

/** After a stall the picture carries on from where it was, and does not leap. */
const LONGEST_TICK = 0.12

const eased = (t: number) => t * t * (3 - 2 * t)

/** Draws the current scene on a canvas whenever it, its results or the clock change, and never otherwise. */
export class LiveFigure {
  private readonly scenes = useScene()
  private readonly figures = useFigure()
  private readonly preferences = usePreferences()
  private readonly jobs = new JobSubscriptions(jobCache, { paced: true, onUpdate: () => this.invalidate() })
  private readonly closed = new AbortController()
  private readonly pen: CanvasRenderingContext2D
  private size?: Size
  private painted?: { marks: Placed[]; theme: Theme }
  private hover?: Hover
  private requested = 0
  private lastTick?: number
  private moving?: { motion: Motion; seconds: number }
  private ticking = false
  private held = false
  private failing = false
  private hasDrawn = false

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.pen = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D
    const { scenes, preferences, closed } = this
    const redraw = () => this.invalidate()
    watch(
      () => scenes.scene,
      () => this.ticking || queueMicrotask(() => this.askAhead()),
      { flush: 'sync' },
    )
    watch(() => [scenes.scene, scenes.playing, scenes.motion, preferences.theme, preferences.language], redraw, {
      flush: 'sync',
    })
    const repaint = () => {
      this.painted = undefined
      redraw()
    }
    cloudEvents.addEventListener('change', repaint, { signal: closed.signal })
    canvas.addEventListener('contextrestored', repaint)
  }

  /** In device pixels. Draws at once, since resizing a canvas clears it. */
  resize(size: Size): void {
    if (size.width < 1 || size.height < 1) return
    Object.assign(this.canvas, size)
    this.size = size
    this.painted = undefined
    this.render()
  }

  setHover(hover: Hover | undefined): void {
    if (JSON.stringify(hover) === JSON.stringify(this.hover)) return
    this.hover = hover
    this.invalidate()
  }

  close(): void {
    this.closed.abort()
    cancelAnimationFrame(this.requested)
    this.jobs.close()
  }

  private invalidate(): void {
    if (!this.closed.signal.aborted) this.requested ||= requestAnimationFrame((now) => this.tick(now))
  }

  private tick(now: number): void {
    const { scenes } = this
    const seconds = Math.min(LONGEST_TICK, (now - (this.lastTick ?? now)) / 1000)
    const clock = this.figures.shown?.figure.clock
    this.ticking = true
    if (scenes.motion) this.move(scenes.motion, seconds)
    if (scenes.playing && clock && !this.held) this.runClock(clock, seconds)
    this.ticking = false
    this.requested = 0
    this.render()
    const running = !!scenes.motion || (scenes.playing && this.figures.hasClock && !this.held && !this.failing)
    this.lastTick = running ? now : undefined
    if (running) this.invalidate()
  }

  private move(motion: Motion, seconds: number): void {
    if (this.moving?.motion !== motion) this.moving = { motion, seconds: 0 }
    const progress = Math.min(1, (this.moving.seconds += seconds) / motion.seconds)
    this.scenes.advance(motion.at(eased(progress)))
    if (progress === 1) this.scenes.motion = this.moving = undefined
  }

  private runClock({ stepsPerSecond, end = limits.step.max, ready = end }: Clock, seconds: number): void {
    const { scene } = this.scenes
    const step = Math.min(scene.step + seconds * scene.speed * stepsPerSecond, end, Math.max(ready, scene.step))
    this.scenes.advance(() => ({ ...scene, step }))
    if (step === end) this.scenes.playing = false
  }

  private render(): void {
    if (!this.size) return
    try {
      this.draw(this.size)
      if (this.failing) useNotices().dismiss()
      this.failing = false
    } catch (error) {
      // The last picture stays, and any change of scene tries again.
      if (!this.failing) useNotices().showError(error)
      this.failing = true
    }
  }

  /** Sets the workers going as soon as the scene is edited, which often has their answer ready for the next frame. */
  private askAhead(): void {
    try {
      if (this.size && !this.closed.signal.aborted) this.consult(frame(this.size))
    } catch {
      // Drawing will meet the same fault, and report it.
    }
  }

  private consult(framing: Framing) {
    const { scene, playing } = this.scenes
    this.held = false
    const live = { playing, hover: this.hover, hold: () => void (this.held = true) }
    return this.jobs.track((ask) => {
      const context = contextOf(scene, framing, ask, live)
      return { figure: figureOf(context), controls: chapterOf(scene).controls(context) }
    })
  }

  private draw(size: Size): void {
    const framing = frame(size)
    const { figure, controls } = this.consult(framing)
    const marks = compose(figure, framing, this.preferences.language, typesetter, this.jobs.problem)
    const theme = themes[this.preferences.theme]
    // A clip shifts the smoothing of edges a little, so a still picture is always painted whole.
    const previous = this.scenes.playing && this.painted?.theme === theme ? this.painted.marks : undefined
    const within = previous && damageBetween(previous, marks)
    this.painted = undefined
    paint(this.pen, marks, framing, theme, { purpose: 'screen', within })
    this.painted = { marks, theme }

    if (!this.held && !this.hasDrawn) {
      this.hasDrawn = true
      performance.mark('first cloud')
      void loadMathJax()
      setTimeout(() => prepareWebGl('screen'))
    }
    const loading = fontsLoading()
    void loading?.then(() => this.invalidate())
    const settled = this.jobs.settled && !loading && !this.held
    this.figures.shown = { figure, controls, marks, framing, size, settled }
  }
}
