import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { sum } from '@shared/base/numbers'
import { emptyLecture } from '@shared/document/lecture'
import { lectureToText } from '@shared/document/lecture-file'
import { openingScene } from '@shared/document/scene'
import { rest } from './electron'
import { report } from './report'

/** A process may end at any moment. */
const read = (path: string) => readFile(`/proc/${path}`, 'utf8').catch(() => '')

/**
 * The memory of a process and all its descendants, with pages that they share counted once. The program's own files are
 * left out, since their share depends on how many other Electrons are running.
 */
async function megabytesOf(pid: string): Promise<number> {
  const threads = await readdir(`/proc/${pid}/task`).catch(() => [])
  const lists = await Promise.all(threads.map((thread) => read(`${pid}/task/${thread}/children`)))
  const kilobytes = (await read(`${pid}/smaps_rollup`)).match(/(?<=Pss_(Anon|Shmem):\s+)\d+/g) ?? []
  const own = sum(kilobytes.map(Number)) / 1024
  return own + sum(await Promise.all((lists.join(' ').match(/\d+/g) ?? []).map(megabytesOf)))
}

async function peakFor(scenes: number): Promise<number> {
  const folder = await mkdtemp(join(tmpdir(), 'mehler-bench-'))
  const slides = Array.from({ length: scenes }, (_, seed) => ({
    title: `Scene ${seed + 1}`,
    notes: '',
    plays: false,
    scene: { ...openingScene, seed, samples: 2000 },
  }))
  await writeFile(join(folder, 'talk.json'), lectureToText({ ...emptyLecture, slides }))
  const args = ['bin/mehler-lab.js', 'export', join(folder, 'talk.json'), '--out', join(folder, 'talk.pdf')]
  const child = spawn(process.execPath, args, { stdio: 'inherit' })
  const ended = once(child, 'close')
  let peak = 0
  while (!(await Promise.race([ended, rest(200)]))) peak = Math.max(peak, await megabytesOf(String(child.pid)))
  await rm(folder, { recursive: true })
  if (child.exitCode !== 0) throw new Error('The export failed')
  return peak
}

if (process.platform === 'linux') {
  const [short, long] = [await peakFor(40), await peakFor(500)]
  report('peak memory, a PDF of 40 scenes', `${short.toFixed(0)} MB`)
  report('peak memory, a PDF of 500 scenes', `${long.toFixed(0)} MB`, 'within 25% of 40 scenes', long < 1.25 * short)
} else report('peak memory of a PDF', 'measured on Linux only')
process.exit()
