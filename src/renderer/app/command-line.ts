import { describeError, Problem } from '@shared/base/problem'
import { lectureFromBytes } from '@shared/document/lecture-file'
import { extractScene, isPng } from '@shared/document/png'
import { openingScene, type Scene } from '@shared/document/scene'
import type { OpenedFile } from '@shared/protocol/calls'
import { sceneToPng } from '../draw/png'
import { checkLecture } from '../features/lecture/check'
import { host } from '../host'

function scenesIn({ name, bytes }: OpenedFile): Scene[] {
  if (isPng(bytes) || /\.png$/i.test(name)) return [extractScene(bytes)]
  const { slides } = checkLecture(lectureFromBytes(bytes))
  if (slides.length === 0) throw new Problem({ en: 'the lecture has no scenes', zh: '该讲座没有场景' })
  return slides.map(({ scene }) => scene)
}

/** The whole life of the hidden window behind `mehler-lab render`. */
export async function serveCommandLine(): Promise<void> {
  try {
    const { file, render } = await host.call('launch', undefined)
    if (!render) return
    const scenes = file ? scenesIn(file) : [openingScene]
    if (render.scene > scenes.length)
      throw new Problem({
        en: `there is no scene ${render.scene}: the last is ${scenes.length}`,
        zh: `没有第 ${render.scene} 个场景：最后一个是第 ${scenes.length} 个`,
      })
    const bytes = await sceneToPng(scenes[render.scene - 1], { ...render, language: render.lang })
    await host.call('finishRender', { bytes })
  } catch (error) {
    await host.call('finishRender', { problem: describeError(error) })
  }
}
