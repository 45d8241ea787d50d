import { expect, test } from 'vitest'
import {
  folderOptions,
  hasAskedToReplace,
  openOptions,
  REPLACE,
  replaceOptions,
  saveOptions,
  withEndingOf,
} from '../../../src/main/files/dialog-options'

test.each([
  ['/Users/li/讲座', '/Users/li/讲座/Week 3.json'],
  ['C:\\Users\\li\\讲座', 'C:\\Users\\li\\讲座\\Week 3.json'],
])('every dialog is told where to start: %s', (folder, path) => {
  expect(openOptions(folder, ['json'])).toMatchObject({ defaultPath: folder, filters: [{ extensions: ['json'] }] })
  expect(folderOptions(folder)).toEqual({ defaultPath: folder, properties: ['openDirectory', 'createDirectory'] })
  expect(saveOptions(path)).toMatchObject({ defaultPath: path, filters: [{ name: 'JSON', extensions: ['json'] }] })
})

test.each([
  ['talk', 'talk.json'],
  ['talk.json', 'talk.json'],
  ['TALK.JSON', 'TALK.JSON'],
  ['week 3.1', 'week 3.1.json'],
  ['talk.png', 'talk.png.json'],
  ['/notes.json/talk', '/notes.json/talk.json'],
])('a lecture saved as “%s” is %s', (typed, saved) => expect(withEndingOf('Week 3.json', typed)).toBe(saved))

test.each([
  ['darwin', 'talk.json', true],
  ['win32', 'talk.json', true],
  ['linux', 'talk.json', false],
  ['darwin', 'talk', false],
  ['win32', 'talk', false],
  ['linux', 'talk', false],
])('on %s, the dialog that was given “%s” has asked about talk.json: %s', (platform, typed, asked) =>
  expect(hasAskedToReplace(platform, typed, 'talk.json')).toBe(asked),
)

test('neither Enter nor Escape replaces a file', () => {
  const { buttons, defaultId, cancelId } = replaceOptions('talk.json', 'en')
  expect([REPLACE, defaultId, cancelId].map((id) => buttons[id])).toEqual(['Replace', 'Cancel', 'Cancel'])
})
