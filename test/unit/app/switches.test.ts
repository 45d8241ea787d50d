import { expect, test } from 'vitest'
import { ownArguments } from '../../../src/main/app/switches'

test('the app’s arguments are told from Electron’s, in a checkout and once packaged', () => {
  const own = ['render', 'my talk.json', '--lang', 'zh', '--out', 'a.png']
  expect(ownArguments(['electron', '--no-sandbox', '--inspect=0', '/project', ...own, '--disable-gpu'], false)).toEqual(
    own,
  )
  expect(ownArguments(['mehler-lab', '--no-sandbox', ...own], true)).toEqual(own)
  expect(ownArguments(['mehler-lab', '--colour'], true)).toEqual(['--colour'])
})

test('after the launcher’s `--`, even what looks like a switch of Chromium’s is the app’s', () => {
  const own = ['render', '--headline', '--force-fields']
  expect(ownArguments(['electron', '--no-sandbox', '/project', '--', ...own], false)).toEqual(own)
})
