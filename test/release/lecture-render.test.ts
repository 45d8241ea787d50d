import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { beforeEach, describe, expect, test } from 'vitest'
import { extractScene } from '@shared/document/png'
import { cli } from '../support/cli'
import { launchForTest } from '../support/fresh-app'
import { withoutElectron } from '../support/runtime'
import { fixture, lectureText, scratch } from '../support/lectures'
import { light } from '../support/scenes'

const file = scratch()

describe.skipIf(withoutElectron)('render, on lectures', () => {
  let env
  beforeEach(() => {
    for (const folder of ['config', 'temporary']) mkdirSync(file(folder))
    env = { ...process.env, XDG_CONFIG_HOME: file('config'), TMPDIR: file('temporary') }
  })
  const render = (path, out, ...flags) => cli(['render', path, '--out', file(out), '--width=480', ...flags], { env })
  const sceneIn = (out) => extractScene(readFileSync(file(out)))

  test('several run at once, and leave nothing but their pictures', async () => {
    const talk = file('talk.json', lectureText([{ rho: 0.1 }, { rho: 0.2 }]))
    const runs = await Promise.all([
      render(talk, '1.png'),
      render(talk, '2.png', '--scene', '2'),
      render(fixture('version-1-scene.png'), 'old.png'),
    ])
    expect(runs).toEqual(Array(3).fill({ status: 0, stdout: '', stderr: '' }))
    expect(['1.png', '2.png', 'old.png'].map((out) => sceneIn(out).rho)).toEqual([0.1, 0.2, 0.6])
    expect([readdirSync(file('config')), readdirSync(file('temporary'))]).toEqual([[], []])
  })

  test.runIf(process.platform === 'linux')('it runs beside an open window, and leaves it alone', async () => {
    const app = await launchForTest({ profile: file('config/Mehler Lab') })
    await app.show(light({ rho: 0.5 }))
    await render(fixture('version-1-lecture.json'), 'beside.png', '--scene', '3')
    expect(sceneIn('beside.png').map.kind).toBe('formula')
    expect((await app.scene()).rho).toBe(0.5)
  })

  test('a misspelt setting is named in one line, and the picture is still drawn', async () => {
    const talk = file('talk.json', lectureText([{ settings: { rotation: { colored: false } } }]))
    expect(await render(talk, 'a.png')).toEqual({
      status: 0,
      stdout: '',
      stderr: expect.stringMatching(/^mehler-lab: talk\.json .*“colored” in scene 1\.\n$/),
    })
    expect(sceneIn('a.png').chapter).toBe('rotation')
  })

  test.each([
    ['a scene past the end', lectureText([{}, {}]), 'there is no scene 3: the last is 2'],
    ['no scenes', lectureText([]), 'the lecture has no scenes'],
    ['damage', '{\r\n"format":\r\n\0}', 'not valid JSON'],
    ['a chapter’s name with line breaks', lectureText([{ chapter: 'a\nb' }]), 'has no chapter “a b”'],
  ])('%s gets one line and status 2', async (_, content, cause) => {
    const { status, stdout, stderr } = await render(file('bad.json', content), 'bad.png', '--scene', '3')
    expect([status, stdout, existsSync(file('bad.png'))]).toEqual([2, '', false])
    expect(stderr).toMatch(/^mehler-lab: .*\n$/)
    expect(stderr).toContain(cause)
  })
})
