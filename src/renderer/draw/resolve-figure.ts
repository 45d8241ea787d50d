import type { Language } from '@shared/base/phrase'
import { Problem } from '@shared/base/problem'
import { limits } from '@shared/base/validators'
import { hasFigure, type Scene } from '@shared/document/scene'
import { composeScene } from '../chapters/compose-scene'
import { jobCache } from '../engine'
import { JobSubscriptions } from '../engine/job-subscriptions'
import { frame, type Framing, FULL_HD } from '../figure/framing'
import { type Composition, layersOf } from '../figure/layout/compose'
import type { Layer } from '../figure/layout/part'
import { prepareWebGl } from './clouds'
import { loadImages } from './images'
import { fontsLoading, loadMathJax, typesetter } from './text-metrics'

export interface ResolvedFigure extends Pick<Composition, 'figure' | 'framing'> {
  layers: Layer[]
  /** The input of every job that the figure asked for, apart from its frames. Equal strings mean equal work. */
  questions: string
}

/** Composes scenes with every result final and every font loaded. Results carry over from one scene to the next. */
export class FigureResolver {
  private wake = () => {}
  private readonly jobs = new JobSubscriptions(jobCache, { paced: false, onUpdate: () => this.wake() })

  constructor(private readonly signal?: AbortSignal) {
    signal?.addEventListener('abort', () => this.wake())
  }

  async resolveFigure(scene: Scene, page: Framing, language: Language): Promise<ResolvedFigure> {
    const setting = { language, typesetter }
    void loadMathJax()
    if (hasFigure(scene)) await prepareWebGl('export')
    for (;;) {
      this.signal?.throwIfAborted()
      const asked: unknown[] = []
      const composition = this.jobs.track((ask) =>
        composeScene(scene, page, {
          ...setting,
          ask(job, input, slot) {
            if (job.kind !== 'frame') asked.push(input)
            return ask(job, input, slot)
          },
        }),
      )
      if (this.jobs.problem) throw new Problem(this.jobs.problem)
      if (!this.jobs.settled) {
        await this.nextUpdate()
        continue
      }
      const layers = layersOf(composition, setting)
      const loading =
        fontsLoading() ??
        loadImages(
          layers.flatMap(({ marks }) => marks),
          composition.framing.scale,
        )
      if (!loading)
        return { figure: composition.figure, framing: composition.framing, layers, questions: JSON.stringify(asked) }
      await loading
    }
  }

  /** Throws what `resolveFigure` would for a map or a setting that cannot be computed, at a small part of the cost. */
  async rehearse(scene: Scene): Promise<void> {
    const light = { ...scene, points: limits.points.min, samples: limits.samples.min }
    for (;;) {
      this.signal?.throwIfAborted()
      this.jobs.track((ask) => composeScene(light, frame(FULL_HD), { language: 'en', typesetter, ask }))
      if (this.jobs.problem) throw new Problem(this.jobs.problem)
      if (this.jobs.underWay) return
      await this.nextUpdate()
    }
  }

  close(): void {
    this.jobs.close()
  }

  private nextUpdate(): Promise<void> {
    return new Promise((resolve) => (this.wake = resolve))
  }
}

export async function withResolver<T>(signal: AbortSignal | undefined, work: (resolver: FigureResolver) => Promise<T>) {
  const resolver = new FigureResolver(signal)
  try {
    return await work(resolver)
  } finally {
    resolver.close()
  }
}
