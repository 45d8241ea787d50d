import { basename, resolve } from 'node:path'
import { clipboard, ipcMain } from 'electron'
import * as v from 'valibot'
import { looksLikeLecture } from '@shared/document/lecture-file'
import { digestOf } from '@shared/document/reconcile'
import { channels } from '@shared/protocol/channels'
import { askSavePath, startDialogsBeside } from '../files/dialogs'
import { digestOfFile, isMissing, readWhole, writeWhole } from '../files/read-write'
import type { SavedState } from '../files/saved-state'
import type { Handlers } from '../windows/gate'
import type { DataFiles } from './data-files'
import { openPaths } from './open-paths'

const MOST_RECENT = 8

const pathsSchema = v.array(v.string())
const savedPaths = v.fallback(v.pipe(v.string(), v.parseJson(), pathsSchema), [])

const fileAt = (path: string) => ({ path, name: basename(path) })

/** Opens and saves lectures. The page can reach only files that the user has chosen, dropped or named. */
export function lectureFiles(state: SavedState, data: DataFiles) {
  let recent = state.read('recent').then((text) => v.parse(savedPaths, text))
  let isListWritten = true
  let offered: string[] = []
  let dropped: string[] = []
  ipcMain.on(channels.dropped, (_, paths) => (dropped = v.is(pathsSchema, paths) ? paths : []))

  const isRecent = async (path = '') => (await recent).includes(path)

  /** The lecture itself is safe even if the list cannot be written, and the next autosave tries again. */
  async function writeRecent(paths: string[]): Promise<void> {
    isListWritten = true
    await state.write('recent', JSON.stringify(paths)).catch(() => (isListWritten = false))
  }

  async function remember(path: string) {
    startDialogsBeside(path)
    recent = recent.then((paths) => [...new Set([path, ...paths])].slice(0, MOST_RECENT))
    await writeRecent(await recent)
    return fileAt(path)
  }

  /** Opens files that the user has just pointed to. */
  function offer(paths: string[]) {
    if (paths.length > 0) offered = paths.map((path) => resolve(path))
    return openPaths(paths, data)
  }

  const handlers: Handlers = {
    openDropped() {
      const paths = dropped
      dropped = offered = []
      return paths.length > 0 && paths.every(Boolean) ? offer(paths) : undefined
    },

    recentFiles: async () => (await recent).map(fileAt),

    async readRecent(path) {
      if (!(await isRecent(path))) throw new Error('Not a recent file')
      return (await readWhole(path)).bytes
    },

    async inspectRecent({ path, digest: seen }) {
      // To the page, a file that it may no longer reach is as good as gone: saving it asks where.
      if (!(await isRecent(path)) || (await isMissing(path))) return undefined
      if ((await digestOfFile(path)) === seen) return { digest: seen }
      const { bytes } = await readWhole(path)
      return { digest: await digestOf(bytes), bytes }
    },

    async adoptFile({ name, path }) {
      const found = (await isRecent(path)) ? path : offered.find((candidate) => basename(candidate) === name)
      return found ? remember(found) : { name }
    },

    async saveLecture({ name, bytes, path }, window) {
      const chosen = (await isRecent(path)) ? path : await askSavePath(window, name)
      if (chosen === undefined) return undefined
      await writeWhole(chosen, bytes)
      return { ...(await remember(chosen)), digest: await digestOf(bytes) }
    },

    async keepLecture({ text, used, added }) {
      // The list goes first, or the next start could not reach the lecture's file.
      const paths = await recent
      if (!isListWritten) void writeRecent(paths)
      return state.writeLecture(text, used, added)
    },

    keepAssets: (assets) => state.writeAssets(assets),
    loadAssets: () => state.readAssets(),
    forgetLecture: () => state.forgetLecture(),

    async readCopiedSlides() {
      const text = await clipboard.readText()
      return looksLikeLecture(text) ? text : undefined
    },
  }
  return { offer, handlers }
}
