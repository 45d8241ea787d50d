import type { Report } from '@shared/data/report'
import { type Scene, set } from '@shared/document/scene'
import { analyzeJob } from '@shared/engine/jobs/data'
import { outlinePairsJob } from '@shared/engine/jobs/learning/own-pairs'
import type { OpenedFile } from '@shared/protocol/calls'
import { dataExtensions } from '@shared/protocol/file-kinds'
import { deepEqual } from '../../draw/deep-equal'
import { engine } from '../../engine'
import { host } from '../../host'
import { useNotices } from '../common/notices'
import type { Opener } from '../common/open-files'
import { useFigure } from '../explore/figure-store'
import { useScene } from '../explore/scene-store'
import { askColumns, askLag, type Reading } from './dialogs'
import { learnFrom } from './own-pairs'

export { dataExtensions }

/** The last files, while another lag could be tried on them, with every report that they have given. */
let last: { files: OpenedFile[]; reading: Reading; reports: Report[] } | undefined

export const showingReport = (scene: Scene, report: Report): Scene => ({
  ...scene,
  chapter: 'data',
  step: 0,
  settings: { ...scene.settings, data: { report } },
})

const hasNextStep = ({ inputs }: Report) => inputs.some(({ role }) => role === 'hNext')

/** With no reading `given`, the user has not said that these are z and h, and they may be observations to learn from. */
async function open(files: OpenedFile[], given?: Reading): Promise<void> {
  const reading = given ?? {}
  const analysis = await useNotices().runTask(
    { en: 'Reading and measuring…', zh: '正在读取并测量…' },
    async ({ signal, report }) => {
      const outline = !given && (await engine.compute(outlinePairsJob, { files, ifPlain: true }, { signal }))
      return outline ? { outline } : engine.compute(analyzeJob, { files, ...reading }, { signal, onProgress: report })
    },
  )
  if (!analysis) return
  if ('outline' in analysis) return learnFrom(files, analysis.outline, () => open(files, {}))
  if ('report' in analysis) {
    const { report } = analysis
    const earlier = last?.files === files ? last.reports : []
    last = hasNextStep(report) ? undefined : { files, reading, reports: [...earlier, report] }
    const leave = useFigure().shown?.figure.leave ?? set({})
    return useScene().replace((scene) => showingReport(leave(scene), report))
  }
  const answer = await askColumns(analysis.question, reading)
  if (answer === 'more files') return chooseAndOpen({ lag: reading.lag }, files)
  if (answer) return open(files, answer)
}

/** Asks for files, and opens them together with `earlier` ones. */
async function chooseAndOpen(reading: Reading, earlier: OpenedFile[] = []): Promise<void> {
  const files = [...earlier, ...(await host.call('chooseFiles', dataExtensions))]
  if (files.length > 0) await open(files, reading)
}

/** Asks for a lag, and measures the scene's data again. A scene keeps no files, so they may have to be chosen again. */
export async function changeLag(): Promise<void> {
  const { report } = (useScene().scene.settings.data ?? {}) as { report?: Report | null }
  if (report && hasNextStep(report))
    return useNotices().showMessage({
      en: 'This data gives its own next step h′, so it takes no lag.',
      zh: '这份数据已给出下一步 h′，不需要间隔。',
    })
  const kept = last?.reports.some((given) => deepEqual(given, report)) ? last : undefined
  const lag = await askLag({ initial: kept?.reading.lag ?? 1, needsFiles: !kept })
  if (!lag) return
  await (kept ? open(kept.files, { ...kept.reading, lag }) : chooseAndOpen({ lag }).catch(useNotices().showError))
}

export default { extensions: dataExtensions, open } satisfies Opener
