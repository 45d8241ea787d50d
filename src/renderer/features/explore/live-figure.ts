import { watch } from 'vue'
import { smoothstep } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import { limits } from '@shared/base/validators'
import { hasFigure, type Scene } from '@shared/document/scene'
import { composeScene, controlsOf } from '../../chapters/compose-scene'
import { choiceOf, figureIdOf } from '../../chapters/scene-figure'
import { cloudEvents, prepareWebGl } from '../../draw/clouds'
import { damageBetween } from '../../draw/damage'
import { deepEqual } from '../../draw/deep-equal'
import { loadImages } from '../../draw/images'
import { paint } from '../../draw/paint'
import { fontsLoading, loadMathJax, typesetter } from '../../draw/text-metrics'
import { jobCache } from '../../engine'
import { JobSubscriptions } from '../../engine/job-subscriptions'
import type { Clock, Controls } from '../../figure/chapter'
import type { Hover } from '../../figure/context'
import type { Motion } from '../../figure/controls'
import { FULL_HD } from '../../figure/framing'
import type { Size } from '../../figure/geometry'
import { type ComposeOptions, type Composition, layersOf } from '../../figure/layout/compose'
import { PanelGlide } from '../../figure/layout/glide'
import { problemCard } from '../../figure/layout/problem-card'
import { place, type Placed } from '../../figure/place'
import { parseId } from '../../figure/sides'
import { type Theme, themes } from '../../figure/theme'
import { isJudging } from '../common/input-box'
import { useNotices } from '../common/notices'
import { usePreferences } from '../common/preferences'
import { prefersReducedMotion } from '../common/reduced-motion'
import { useFigure } from './figure-store'
import { useScene } from './scene-store'
import { canvasFor, pageIn, type Viewport } from './viewport'

/** After a stall the picture carries on from where it was, and does not leap. */
const LONGEST_TICK = 0.12

/** Draws the current scene on a canvas whenever it, its results or the clock change, and never otherwise. */
export class LiveFigure {
  private readonly scenes = useScene()
  private readonly figures = useFigure()
  private readonly preferences = usePreferences()
  private readonly jobs = new JobSubscriptions(jobCache, { paced: true, onUpdate: () => this.invalidate() })
  private readonly closed = new AbortController()
  private readonly pen: CanvasRenderingContext2D
  private readonly glide = new PanelGlide()
  private viewport?: Viewport
  private painted?: { marks: Placed[]; theme: Theme }
  private hover?: Hover
  private requested = 0
  private lastTick?: number
  private moving?: { motion: Motion; seconds: number }
  /** The clock of the scene as it now is, which may not have been drawn yet. */
  private clock?: Clock
  /** Stopping may cancel the job whose problem stopped the clock, but its message stays for as long as the scene. */
  private stopped?: { scene: Scene; problem: Phrase }
  private ticking = false
  private held = false
  private hasDrawn = false

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly measure: () => Viewport,
  ) {
    this.pen = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D
    const { scenes, preferences, closed } = this
    const redraw = () => this.invalidate()
    watch(
      () => scenes.scene,
      () => this.ticking || queueMicrotask(() => this.askAhead()),
      { flush: 'sync' },
    )
    watch(
      () => [scenes.scene, scenes.playing, scenes.motion, preferences.theme, preferences.language, isJudging.value],
      redraw,
      { flush: 'sync' },
    )
    const repaint = () => {
      this.painted = undefined
      redraw()
    }
    cloudEvents.addEventListener('change', repaint, { signal: closed.signal })
    canvas.addEventListener('contextrestored', repaint)
    this.askAhead()
  }

  /** Draws at once, or the old picture would be stretched for a frame. In an article it keeps its shape, and can wait. */
  resize(): void {
    if (this.measure().isInline) this.invalidate()
    else if (this.updateViewport()) this.render()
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

  /** Tells whether the figure's room has changed. */
  private updateViewport(): boolean {
    const viewport = this.measure()
    if (viewport.width < 1 || viewport.height < 1 || deepEqual(viewport, this.viewport)) return false
    this.viewport = viewport
    this.painted = undefined
    return true
  }

  private invalidate(): void {
    if (!this.closed.signal.aborted) this.requested ||= requestAnimationFrame((now) => this.tick(now))
  }

  private tick(now: number): void {
    const { scenes } = this
    const seconds = Math.min(LONGEST_TICK, (now - (this.lastTick ?? now)) / 1000)
    const { clock } = this
    this.ticking = true
    if (scenes.motion) this.move(scenes.motion, seconds)
    if (scenes.playing && clock && !this.held) this.runClock(clock, seconds)
    this.ticking = false
    this.requested = 0
    // The notice of a new size comes after this frame's drawing, and may be lost while another window opens.
    this.updateViewport()
    this.render()
    const running = !!scenes.motion || (scenes.playing && !this.held)
    this.lastTick = running ? now : undefined
    if (running) this.invalidate()
  }

  private move(motion: Motion, seconds: number): void {
    if (this.moving?.motion !== motion) this.moving = { motion, seconds: 0 }
    const progress = Math.min(1, (this.moving.seconds += seconds) / motion.seconds)
    this.scenes.advance(motion.at(smoothstep(progress)))
    if (progress === 1) this.scenes.motion = this.moving = undefined
  }

  private runClock({ stepsPerSecond, end = limits.step.max, ready = end }: Clock, seconds: number): void {
    const { scene } = this.scenes
    const step = Math.min(scene.step + seconds * scene.speed * stepsPerSecond, end, Math.max(ready, scene.step))
    this.scenes.advance(() => ({ ...scene, step }))
    if (step === end) this.scenes.playing = false
  }

  private render(): void {
    if (!this.viewport) return
    try {
      this.draw(this.viewport)
      useNotices().resolve('drawing')
    } catch (error) {
      // The last picture stays, and any change of scene tries again.
      useNotices().showLastingError('drawing', error)
      this.scenes.playing = false
    }
  }

  /** Sets the workers going as soon as the scene is edited, which often has their answer ready for the next frame. */
  private askAhead(): void {
    if (this.closed.signal.aborted) return
    try {
      // What a figure asks depends on neither its size nor its words, so no time goes on measuring them.
      this.compose(this.viewport ?? FULL_HD, { typesetter: () => undefined })
      // The press that leaves a box may also move a slider, which must not start from the scene as it was.
      if (!this.scenes.lastChange.gesture) this.figures.offered = this.controls()
    } catch {
      // Drawing will meet the same fault, and report it.
    }
  }

  private compose(viewport: Viewport, options: Pick<ComposeOptions, 'typesetter' | 'displace'>): Composition {
    const { scene, playing } = this.scenes
    const page = pageIn(viewport)
    this.held = false
    const live = { playing, hover: this.hover, hold: () => void (this.held = true) }
    const { language } = this.preferences
    const composition = this.jobs.track((ask) => composeScene(scene, page, { ask, live, language, ...options }))
    this.clock = composition.figure.clock
    return composition
  }

  private controls(): Controls {
    const { scene, playing } = this.scenes
    return controlsOf(scene, this.jobs.peek, { playing, hold() {} })
  }

  /** Stops playing where the clock cannot run, so that the button tells the truth. Returns the problem to show. */
  private checkClock(): Phrase | undefined {
    const { scenes, clock } = this
    const { problem } = this.jobs
    if (scenes.playing) this.stopped = problem && { scene: scenes.scene, problem }
    if (problem || !clock) scenes.playing = false
    return problem ?? (this.stopped?.scene === scenes.scene ? this.stopped.problem : undefined)
  }

  private fitCanvas(size: Size): void {
    if (this.canvas.width === size.width && this.canvas.height === size.height) return
    Object.assign(this.canvas, size)
    this.painted = undefined
  }

  private draw(viewport: Viewport): void {
    const { scenes, preferences, glide, jobs } = this
    const { scene } = scenes
    const wasGliding = glide.moving
    const glides = !prefersReducedMotion() && !viewport.scrollingRatio
    const { shown, enlarged, revealed, headline, footer } = choiceOf(scene)
    glide.advance(
      glides && hasFigure(scene) ? figureIdOf(scene) : undefined,
      String([shown, enlarged, revealed, headline === false, footer, !scene.pinned]),
      performance.now(),
    )

    const composition = this.compose(viewport, { typesetter, displace: glide.displace })
    const { figure, cells, parts } = composition
    const { size, framing } = canvasFor(viewport, composition.framing)
    const problem = this.checkClock()
    const controls = this.controls()
    const setting = { language: preferences.language, typesetter }
    const layers = layersOf(composition, setting)
    const marks = [...glide.blend(layers), ...place(problem && problemCard(problem, framing), setting)]

    this.fitCanvas(size)
    const theme = themes[preferences.theme]
    // A clip shifts the smoothing of edges a little, so a still picture is always painted whole.
    const previous = scenes.playing && !wasGliding && this.painted?.theme === theme ? this.painted?.marks : undefined
    const within = previous && damageBetween(previous, marks)
    this.painted = undefined
    paint(this.pen, marks, framing, theme, { purpose: 'screen', within })
    this.painted = { marks, theme }
    if (glide.moving) this.invalidate()

    if (!this.held && !this.hasDrawn) {
      this.hasDrawn = true
      performance.mark('first cloud')
      void loadMathJax()
      setTimeout(() => prepareWebGl('screen'))
    }
    const decoding = loadImages(marks, framing.scale)
    const loading = fontsLoading() ?? decoding
    void loading?.then(() => this.invalidate())
    const settled = jobs.settled && !loading && !this.held && !glide.moving && !isJudging.value && !figure.keep
    this.figures.offered = controls
    const panels = cells.filter(({ id }) => parseId(id).side === 'B')
    this.figures.shown = { figure, controls, panels, parts, layers, marks, framing, size, settled }
    if (figure.keep) scenes.advance(figure.keep)
  }
}
