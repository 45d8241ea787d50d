import { expect, test } from 'vitest'
import { Problem } from '@shared/base/problem'
import { askElectron } from '../../../src/main/cli/relay'

const line = (message) => `mehler-lab ${JSON.stringify(message)}`
const done = { panels: [{ id: 'z', name: '潜变量', shown: true }] }

/** Asks an Electron that prints these lines, and then ends well or with `crash`. */
function ask(lines, crash = undefined, report = () => {}) {
  async function electron({ onLine }) {
    lines.forEach(onLine)
    if (crash) throw crash
  }
  return askElectron(electron)({ command: { name: 'panels' } }, new AbortController().signal, report)
}

test.each([
  ['Windows', ['']],
  ['a chatty graphics driver', ['libEGL warning: {']],
])('what Electron itself prints on %s is no part of the result', async (_, noise) => {
  const progress = []
  expect(await ask([...noise, line({ progress: 0.5 }), line(done)], undefined, (at) => progress.push(at))).toEqual(done)
  expect(progress).toEqual([0.5])
})

test('an Electron that quits with status 0 before it has finished is a failure', () =>
  expect(ask([line({ progress: 0.5 })])).rejects.toThrow('before it had finished'))

test('a crash is a failure only if it comes before the result', async () => {
  await expect(ask([], new Error('status 133'))).rejects.toThrow('status 133')
  expect(await ask([line(done)], new Error('status 133'))).toEqual(done)
})

test.each([true, false])('a failure stays bad input or a bug (%s)', async (isProblem) => {
  const error = await ask([line({ failure: { en: 'no scene', zh: '' }, isProblem })]).catch((error) => error)
  expect([error.message, error instanceof Problem]).toEqual(['no scene', isProblem])
})
