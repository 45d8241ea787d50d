import type { RoleChoice } from '@shared/data/common/roles'
import type { Report } from '@shared/data/report'
import { type Scene, set } from '@shared/document/scene'
import { analyzeJob } from '@shared/engine/jobs/data'
import type { OpenedFile } from '@shared/protocol/calls'
import { dataExtensions } from '@shared/protocol/file-kinds'
import { engine } from '../../engine'
import { host } from '../../host'
import { useNotices } from '../common/notices'
import type { Opener } from '../common/open-files'
import { useFigure } from '../explore/figure-store'
import { useScene } from '../explore/scene-store'
import { askColumns } from './ask-columns'

export { dataExtensions }

export const showingReport = (scene: Scene, report: Report): Scene => ({
  ...scene,
  chapter: 'data',
  step: 0,
  settings: { ...scene.settings, data: { report } },
})

async function open(files: OpenedFile[], choice?: RoleChoice): Promise<void> {
  const analysis = await useNotices().runTask(
    { en: 'Reading and measuring…', zh: '正在读取并测量…' },
    ({ signal, report }) => engine.compute(analyzeJob, { files, choice }, { signal, onProgress: report }),
  )
  if (!analysis) return
  if ('report' in analysis) {
    const leave = useFigure().shown?.figure.leave ?? set({})
    return useScene().replace((scene) => showingReport(leave(scene), analysis.report))
  }
  const answer = await askColumns(analysis.question)
  if (answer === 'more files') return open([...files, ...(await host.call('chooseFiles', dataExtensions))])
  if (answer) return open(files, answer)
}

export default { extensions: dataExtensions, open } satisfies Opener
