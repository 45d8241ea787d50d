import type { Language } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Scene } from '@shared/scene/scene'
import { Inquiry } from '../engine/inquiry'
import type { Figure } from '../figure/chapter'
import { compose, contextOf, figureOf, type Framing } from '../figure/compose'
import type { Placed } from '../figure/place'
import { prepareStage } from '../stage/stage'
import { fontsLoading, loadMathJax, typesetter } from '../stage/text-metrics'

interface Settled {
  figure: Figure
  marks: Placed[]
  /** All that the figure asked of the workers, apart from its clouds. Equal strings mean equal work. */
  questions: string
}

/** Composes scenes with every result final and every font loaded. Results carry over from one scene to the next. */
export class Settler {
  private wake = () => {}
  private readonly inquiry = new Inquiry(false, () => this.wake())

  constructor(private readonly signal?: AbortSignal) {
    signal?.addEventListener('abort', () => this.wake())
  }

  async settle(scene: Scene, framing: Framing, language: Language): Promise<Settled> {
    void loadMathJax()
    await prepareStage('export')
    for (;;) {
      this.signal?.throwIfAborted()
      const asked: unknown[] = []
      const figure = this.inquiry.during((ask) =>
        figureOf(
          contextOf(scene, framing, (job, input, slot) => {
            if (!job.urgent) asked.push(input)
            return ask(job, input, slot)
          }),
        ),
      )
      if (this.inquiry.problem) throw new Problem(this.inquiry.problem)
      if (!this.inquiry.settled) {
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
    this.inquiry.close()
  }
}

export async function withSettler<T>(signal: AbortSignal | undefined, work: (settler: Settler) => Promise<T>) {
  const settler = new Settler(signal)
  try {
    return await work(settler)
  } finally {
    settler.close()
  }
}
