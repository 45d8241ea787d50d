import { existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { lectureText, scratch } from '../../support/lectures'
import { learnedSlide, startApp } from './simulated-app'

// Every edit, in the window or outside it, adds a word that is used only once. A version of the lecture is then a set of
// words, and work is lost exactly when a word disappears.

const SEED = Number(process.env.MEHLER_SWEEP_SEED ?? 7)
const RUNS = 50 * Number(process.env.MEHLER_SWEEP_EFFORT ?? 1)

const file = scratch()
const textAt = (path) => (path && existsSync(path) ? readFileSync(path, 'utf8') : '')
const wordsIn = (text) => text.match(/(mine|theirs)-\d+/g) ?? []
const without = (words, others) => words.filter((word) => !others.includes(word))

function lectureAt(path) {
  try {
    return JSON.parse(textAt(path))
  } catch {
    return undefined
  }
}

/** The app, the folder around it, and what the model knows without asking the app. */
class World {
  disk = { full: false }
  count = 0
  /** The words that have ever been in a file. Only another program may take them from it. */
  filed = []
  /** The words that a kill may not lose: those in the window when it was last autosaved. */
  autosaved = []
  /** Whether another program has touched a file since the window was last saved and autosaved. */
  meddled = false
  /** Whether the user has left a difference from the file unsettled. */
  putOff = false
  justLoaded = false
  askedInVain = false
  answers = []

  constructor(folder, picks, seen) {
    this.folder = folder
    this.talk = join(folder, 'talk.json')
    this.user = {
      choosePath: () => join(folder, `copy-${++this.count}.json`),
      answer: ({ answers }) => {
        const choices = [...Object.keys(answers), 'cancel']
        this.askedInVain ||= !answers.discard && !this.meddled
        this.answers.push(choices[picks.next().value % choices.length])
        seen.add(this.answers.at(-1))
        return this.answers.at(-1)
      },
    }
  }

  word = (whose) => `${whose}-${++this.count}`
  path = () => this.app.lectures.file?.path
  window = () => wordsIn(this.app.lectures.slides.map(({ notes }) => notes).join())
  paths = () => readdirSync(this.folder).flatMap((name) => (name.endsWith('.json') ? join(this.folder, name) : []))
  files = () => this.paths().flatMap((path) => wordsIn(textAt(path)))
  start = async () => (this.app = await startApp(this.folder, this.user, this.disk))
  answered = (...answers) => answers.some((answer) => this.answers.includes(answer))

  noteAutosave() {
    if (!this.disk.full) this.autosaved = this.window()
  }

  /** Has the app do something, starts it again if that ended it, and checks that nothing was lost in silence. */
  async act(action, { quits = false, looks = false } = {}) {
    const before = { window: this.window(), path: this.path(), files: this.paths().map((path) => [path, textAt(path)]) }
    const isLastCopy = before.path && !lectureAt(before.path)
    this.answers = []
    await action(this.app)
    const ended = !this.app.isAlive()
    if (ended) await this.start()
    this.app.killAfterWrites(Infinity)

    expect(this.askedInVain, 'a question about a file that nobody else has touched').toBe(false)

    if (!this.answered('overwrite'))
      for (const [path, text] of before.files)
        expect(without(wordsIn(text), wordsIn(textAt(path))), 'words lost from a file').toEqual([])

    let owed = isLastCopy && !ended ? before.window : without(before.window, this.filed)
    if (ended && !quits) owed = owed.filter((word) => this.autosaved.includes(word))
    if (!this.answered('discard', 'reload'))
      expect(without(owed, [...this.window(), ...this.files()]), 'words lost from the window').toEqual([])

    this.putOff = this.answered('cancel') || (this.putOff && !ended)
    if ((looks || ended) && !this.putOff && lectureAt(this.path()))
      expect(without(wordsIn(textAt(this.path())), this.window()), 'newer words not in the window').toEqual([])

    const kept = join(this.folder, 'userData/kept')
    expect(existsSync(kept) ? readdirSync(kept).join() : '').not.toContain('damaged')
    this.filed.push(...this.files())
    this.justLoaded = looks && !ended && without(this.window(), before.window).length > 0
  }

  /** Another program changes the open lecture's file. */
  async meddle(change) {
    await change(this.path())
    this.filed.push(...this.files())
    this.meddled = true
  }
}

const command = (name, run, check = () => true) => ({
  check,
  run: (world) => run(world),
  toString: () => name,
})
const always = (...parts) => fc.constant(command(...parts))
const hasSlide = (world) => !!world.app.lectures.slide
const hasFile = (world) => !!world.path()
const isWhole = (world) => !!lectureAt(world.path())?.slides.length

const edit = (name, change, check = undefined) =>
  always(name, (world) => world.act((app) => app.finish(change(app.lectures, world.word('mine'), world))), check)

const outside = (name, change, check) => always(name, (world) => world.meddle((path) => change(path, world)), check)

function withWord(path, world) {
  const lecture = lectureAt(path)
  lecture.slides[0].notes += ` ${world.word('theirs')}`
  return JSON.stringify(lecture)
}

const save = (world, options) =>
  world.act(
    async (app) => {
      if (!(await app.save(options)) || app.lectures.unsaved) return
      world.noteAutosave()
      world.meddled &&= world.disk.full || !app.notices.notice?.message.en.startsWith('Saved')
    },
    { looks: !options.anew },
  )

const typing = edit('type', (lectures, word) => lectures.revise({ notes: `${lectures.slide.notes} ${word}` }), hasSlide)
const waiting = always('wait', (world) => world.act((app) => app.wait().then(() => world.noteAutosave())))
const saving = always('save', (world) => save(world, {}))
const editingOutside = outside('edit outside', (path, world) => writeFileSync(path, withWord(path, world)), isWhole)

const commands = [
  ...[typing, typing, typing, waiting, waiting, saving, saving, editingOutside, editingOutside],
  edit('add a learned scene', (lectures, word, { count }) => lectures.add(learnedSlide(count, word))),
  always('save as', (world) => save(world, { anew: true })),
  fc.nat(3).map((writes) =>
    command(`save, killed after ${writes} writes`, (world) =>
      world.act(async (app) => {
        app.killAfterWrites(writes)
        await app.save()
        app.kill()
      }),
    ),
  ),
  always('return to the window', (world) => world.act((app) => app.focus(), { looks: true })),
  always(
    'undo the reload',
    async (world) => {
      world.app.scenes.undo()
      Object.assign(world, { justLoaded: false, putOff: true, meddled: true })
    },
    (world) => world.justLoaded,
  ),
  always(
    'open',
    (world) => world.act((app) => app.open(world.talk)),
    (world) => !!lectureAt(world.talk),
  ),
  always('new lecture', (world) => world.act((app) => app.startAnew())),
  always('kill', (world) => world.act((app) => app.kill())),
  always('quit', (world) => world.act((app) => app.quit(), { quits: true })),
  always('fill or free the profile’s disk', (world) =>
    world.act(async (app) => {
      // The app learns of it at its next write, so it cannot warn of a disk that fills as the window closes.
      world.disk.full = !world.disk.full
      await app.finish(app.kept.flush())
      world.noteAutosave()
    }),
  ),
  outside(
    'replace outside',
    (path, world) => writeFileSync(path, lectureText([{}]).replace('Notes 1', world.word('theirs'))),
    hasFile,
  ),
  outside('half write', (path, world) => writeFileSync(path, withWord(path, world).slice(0, -9)), isWhole),
  outside('delete', (path) => rm(path, { force: true }), hasFile),
]

test('whatever the edits, saves, outside changes, kills and restarts, the newest text survives or the user is asked', async () => {
  const seen = new Set()
  const property = fc.asyncProperty(
    fc.commands(commands, { maxCommands: 30, size: 'max' }),
    fc.infiniteStream(fc.nat(11)),
    async (steps, picks) => {
      const world = new World(mkdtempSync(file('run-')), picks[Symbol.iterator](), seen)
      writeFileSync(world.talk, lectureText([{}, {}]))
      try {
        await world.start()
        await world.app.open(world.talk)
        await fc.asyncModelRun(() => ({ model: world, real: {} }), steps)
      } finally {
        world.app?.kill()
      }
    },
  )
  await fc.assert(property, { seed: SEED, numRuns: RUNS })
  expect([...seen].sort()).toEqual(['cancel', 'copy', 'discard', 'overwrite', 'reload', 'save'])
}, 600_000)
