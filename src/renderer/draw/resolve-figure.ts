import type { Language } from '@shared/base/phrase'
import { Problem } from '@shared/base/problem'
import type { Scene } from '@shared/document/scene'
import { contextOf, figureOf } from '../chapters'
import { jobCache } from '../engine'
import { JobSubscriptions } from '../engine/job-subscriptions'
import type { Figure } from '../figure/chapter'
import { compose, type Framing } from '../figure/compose'
import type { Placed } from '../figure/place'
import { prepareWebGl } from './clouds'
import { fontsLoading, loadMathJax, typesetter } from './text-metrics'

interface ResolvedFigure {
  figure: Figure
  marks: Placed[]
  /** All that the figure asked of the workers, apart from its clouds. Equal strings mean equal work. */
  questions: string
}

/** Composes scenes with every result final and every font loaded. Results carry over from one scene to the next. */
export class FigureResolver {
  private wake = () => {}
  private readonly jobs = new JobSubscriptions(jobCache, { paced: false, onUpdate: () => this.wake() })

  constructor(private readonly signal?: AbortSignal) {
    signal?.addEventListener('abort', () => this.wake())
  }

  async resolveFigure(scene: Scene, framing: Framing, language: Language): Promise<ResolvedFigure> {
    void loadMathJax()
    await prepareWebGl('export')
    for (;;) {
      this.signal?.throwIfAborted()
      const asked: unknown[] = []
      const figure = this.jobs.track((ask) =>
        figureOf(
          contextOf(scene, framing, (job, input, slot) => {
            if (job.kind !== 'frame') asked.push(input)
            return ask(job, input, slot)
          }),
        ),
      )
      if (this.jobs.problem) throw new Problem(this.jobs.problem)
      if (!this.jobs.settled) {
        await new Promise<void>((resolve) => (this.wake = resolve))
        continue
      }
      const marks = compose(figure, framing, language, typesetter)
      const loading = fontsLoading()
      if (!loading) return { figure, marks, questions: JSON.stringify(asked) }
      await loading
    }
  }

  close(): void {
    this.jobs.close()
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
