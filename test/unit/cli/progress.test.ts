import { expect, test } from 'vitest'
import { withProgress } from '../../../src/main/cli/common/progress'

async function written(isTTY, work) {
  let text = ''
  await withProgress('decay', work, { isTTY, write: (more) => (text += more) }).catch(() => {})
  return text
}

const steps = async (report) => [0.001, 0.1, 0.104, 1].forEach(report)

test('a terminal sees each percentage once, on a line that is then wiped', async () =>
  expect(await written(true, steps)).toBe('\rdecay: 10%\rdecay: 100%\r           \r'))

test('the line is wiped before an error is printed on it', async () =>
  expect(await written(true, async (report) => (report(0.5), Promise.reject(new Error())))).toMatch(/50%\r +\r$/))

test('a log sees nothing', async () => expect(await written(undefined, steps)).toBe(''))
