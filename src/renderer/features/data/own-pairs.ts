import { subProgress } from '@shared/data/common/progress'
import { npyBytes } from '@shared/data/npy-write'
import type { PairsOutline } from '@shared/data/observations/load'
import type { OwnResult } from '@shared/data/observations/result'
import { type Scene, set } from '@shared/document/scene'
import { learnOwn, outlinePairsJob } from '@shared/engine/jobs/learning/own-pairs'
import type { Rows } from '@shared/math/rows'
import type { OpenedFile } from '@shared/protocol/calls'
import { dataExtensions } from '@shared/protocol/file-kinds'
import { deepEqual } from '../../draw/deep-equal'
import { engine } from '../../engine'
import { host } from '../../host'
import { useNotices } from '../common/notices'
import { openChosen } from '../common/open-files'
import { words } from '../common/words'
import { useFigure } from '../explore/figure-store'
import { useScene } from '../explore/scene-store'
import { askLatents } from './dialogs'

/** What a scene does not keep of the last run: its files, and h for every row. */
let last: { files: OpenedFile[]; outline: PairsOutline; result: OwnResult; h: Rows } | undefined

const settingsIn = ({ settings }: Scene) => (settings.pixels ?? {}) as { own?: OwnResult | null }

const showingOwn = (scene: Scene, own: OwnResult): Scene => ({
  ...scene,
  chapter: 'pixels',
  step: 0,
  settings: { ...scene.settings, pixels: { ...settingsIn(scene), view: 'own', own } },
})

/** Asks for the number of latents, and learns. `judge` offers to analyse the files instead, as z and h. */
export async function learnFrom(
  files: OpenedFile[],
  outline: PairsOutline,
  judge?: () => Promise<void>,
): Promise<void> {
  const initial = Math.min(outline.maxDimension, settingsIn(useScene().scene).own?.dimension ?? 2)
  const dimension = await askLatents({ outline, initial, mayJudge: !!judge })
  if (dimension === 'judge') return judge?.()
  if (!dimension) return
  const run = { files, dimension, objective: 'sigreg', seed: useScene().scene.seed } as const
  const learned = await useNotices().runTask(
    { en: 'Learning from your pairs…', zh: '正在从你的样本对中学习…' },
    (task) =>
      learnOwn(run, (job, input, span) =>
        engine.compute(job, input, { signal: task.signal, onProgress: subProgress(task.report, ...span) }),
      ),
  )
  if (!learned) return
  const { result, h } = learned
  last = { files, outline, result, h }
  const leave = useFigure().shown?.figure.leave ?? set({})
  useScene().replace((scene) => showingOwn(leave(scene), result))
}

async function open(files: OpenedFile[]): Promise<void> {
  const outline = await useNotices().runTask({ en: 'Reading…', zh: '正在读取…' }, ({ signal }) =>
    engine.compute(outlinePairsJob, { files, ifPlain: false }, { signal }),
  )
  if (outline) await learnFrom(files, outline)
}

/** Files that are chosen here are pairs, whatever their names. */
export const openPairs = () => openChosen(dataExtensions, { extensions: dataExtensions, open })

const runOnShow = () => (deepEqual(last?.result, settingsIn(useScene().scene).own) ? last : undefined)

/** A scene keeps no files, so they may have to be chosen again. */
export function learnAgain(): Promise<void> {
  const run = runOnShow()
  return run ? learnFrom(run.files, run.outline) : openPairs()
}

export async function saveH(): Promise<void> {
  const [run, notices] = [runOnShow(), useNotices()]
  if (!run)
    return notices.showMessage({
      en: 'A scene keeps only the rows that it draws, which its CSV has. For every row, learn again.',
      zh: '场景只保留所绘制的行，可导出为 CSV。要得到全部行，请重新学习。',
    })
  const name = await host.call('saveFile', { name: 'h.npy', bytes: npyBytes(run.h) }).catch(notices.showError)
  if (name) notices.showMessage(words.saved(name))
}
