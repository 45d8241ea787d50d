import { hasExtension } from '@shared/base/file-names'
import { type Phrase, verbatim } from '@shared/base/phrase'
import { describeError, Problem } from '@shared/base/problem'
import { emptyLecture, type Lecture } from '@shared/document/lecture'
import { LECTURE_EXTENSION, lectureToBytes } from '@shared/document/lecture-file'
import { isVisible } from '@shared/document/panels'
import { isPng } from '@shared/document/png'
import { openingScene, type Scene } from '@shared/document/scene'
import { analyzeJob } from '@shared/engine/jobs/data'
import type { OpenedFile } from '@shared/protocol/calls'
import type { ListedPanel, PictureFlags, RenderFlags, WindowCommand } from '@shared/protocol/window-commands'
import { choose, showOnly } from '../chapters/panel-edits'
import { readPictureFile } from '../chapters/saved-scene'
import { checkPanelIds, choiceOf, panelsOf, standalone } from '../chapters/scene-figure'
import { fontsLoading, loadMathJax, typesetter } from '../draw/text-metrics'
import { engine } from '../engine'
import { dataExtensions, showingReport } from '../features/data/opener'
import { unfinishedTasks } from '../features/export/handout-contents'
import { metGoals } from '../features/export/met-goals'
import { type KindName, kinds } from '../features/export/kinds'
import { gradeToCsv } from '../features/grading/grade-to-csv'
import { readSlides } from '../features/import/read-slides'
import { readLectureFile } from '../features/lecture/check'
import { sizes } from '../figure/theme'
import { host } from '../host'

/** What the file had that was passed over. The window carries out only one command. */
const warnings: Phrase[] = []
const warn = (warning?: Phrase) => warning && warnings.push(warning)

async function dataScene(file: OpenedFile): Promise<Scene> {
  const analysis = await engine.compute(analyzeJob, { files: [file] })
  if ('report' in analysis) return showingReport(openingScene, analysis.report)
  const { cause } = analysis.question
  throw new Problem({
    en: `${cause.en} Name the columns z1, h1 and so on, or open the file in the window to choose them.`,
    zh: `${cause.zh}请把各列命名为 z1、h1 等，或在窗口中打开该文件进行选择。`,
  })
}

function lectureIn(file: OpenedFile): Lecture {
  if (isPng(file.bytes))
    throw new Problem({ en: `${file.name} is a picture, not a lecture`, zh: `${file.name} 是图片，不是讲座` })
  const read = readLectureFile(file)
  warn(read.warning)
  if (read.lecture.slides.length === 0) throw new Problem({ en: 'the lecture has no scenes', zh: '该讲座没有场景' })
  return read.lecture
}

function pictureScene(file: OpenedFile): Scene {
  const read = readPictureFile(file)
  warn(read.warning)
  return read.scene
}

async function scenesIn(file: OpenedFile): Promise<Scene[]> {
  if (isPng(file.bytes) || hasExtension(file.name, ['png'])) return [pictureScene(file)]
  if (hasExtension(file.name, dataExtensions)) return [await dataScene(file)]
  return lectureIn(file).slides.map(({ scene }) => scene)
}

async function sceneIn(file: OpenedFile | undefined, number: number): Promise<Scene> {
  const scenes = file ? await scenesIn(file) : [openingScene]
  if (number <= scenes.length) return standalone(scenes[number - 1])
  throw new Problem({
    en: `there is no scene ${number}: the last is ${scenes.length}`,
    zh: `没有第 ${number} 个场景：最后一个是第 ${scenes.length} 个`,
  })
}

async function checkHeadline(headline: string): Promise<void> {
  const set = () => typesetter(headline, { size: sizes.title, least: sizes.title })
  await loadMathJax()
  if (!set()) await fontsLoading()
  const fault = set()?.texError
  if (fault) throw new Problem(verbatim(`--headline has a formula that cannot be set (${fault})`))
}

/** The scene with the panels, the headline and the footer that the flags ask for. */
async function withFlags(scene: Scene, { panel, headline, footer }: RenderFlags): Promise<Scene> {
  if (panel) checkPanelIds(panel, panelsOf(scene))
  if (headline) await checkHeadline(headline)
  const parts = choose({ ...(headline !== undefined && { headline }), ...(footer === false && { footer }) })
  return parts(panel ? showOnly(panel)(scene) : scene)
}

const task = {
  signal: new AbortController().signal,
  report: (progress: number) => void host.call('reportProgress', progress),
}

/** Saves by the same path as the export dialog. The main process answers its question of where with `--out`. */
function save(
  kind: KindName,
  scene: Scene,
  lecture: Lecture,
  flags: PictureFlags & { notes?: boolean; students?: boolean; svgText?: boolean },
) {
  const options = { notes: false, students: false, svgText: false, ...flags, language: flags.lang }
  return kinds[kind].save({ scene, lecture, options }, task)
}

async function importFiles(files: OpenedFile[]): Promise<void> {
  const read = await readSlides(files, { ...task, readBeside: (file, path) => host.call('readBeside', { file, path }) })
  warn(read.warning)
  const bytes = lectureToBytes({ title: read.title ?? '', slides: read.slides })
  await host.call('saveFile', { name: `lecture.${LECTURE_EXTENSION}`, bytes })
}

async function run(command: WindowCommand, file?: OpenedFile, files: OpenedFile[] = []): Promise<ListedPanel[]> {
  switch (command.name) {
    case 'panels': {
      const scene = await sceneIn(file, command.scene)
      return panelsOf(scene).map(({ id, name }) => ({
        id,
        name: name[command.lang],
        shown: isVisible(choiceOf(scene), id),
      }))
    }
    case 'render': {
      const scene = await withFlags(await sceneIn(file, command.scene), command)
      await save(command.format === 'pdf' ? 'page' : command.format, scene, emptyLecture, command)
      return []
    }
    case 'export': {
      const lecture = lectureIn(file as OpenedFile)
      if (command.format === 'html')
        warnings.push(...unfinishedTasks(lecture), ...(await metGoals(lecture, task.signal)))
      await save(command.format === 'html' ? 'handout' : 'pdf', openingScene, lecture, command)
      return []
    }
    case 'import':
      await importFiles(files)
      return []
    case 'grade':
      warnings.push(...(await gradeToCsv(lectureIn(file as OpenedFile), files, command.lang, task)))
      return []
  }
}

/** The whole life of the hidden window behind `mehler-lab render`, `panels`, `export`, `import` and `grade`. */
export async function serveCommandLine(): Promise<void> {
  try {
    const { file, files, command } = await host.call('launch', undefined)
    if (command) await host.call('finishCommand', { panels: await run(command, file, files), warnings })
  } catch (error) {
    await host.call('finishCommand', { problem: describeError(error) })
  }
}
