import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { chapterOf } from '@renderer/chapters/registry'
import { figureIdOf, panelsOf } from '@renderer/chapters/scene-figure'
import { spoken } from '@renderer/figure/spoken'
import { controlOf } from '../../support/chapter-controls'
import { sceneOf } from '../../support/quick-scene'

const rows = readFileSync('docs/notes-map.md', 'utf8')
  .split('\n')
  .filter((line) => /^\| (?!statement |-)/.test(line))
  .map((line) => line.split('|').map((cell) => cell.trim()))

const idsIn = (cell) => [...cell.matchAll(/`([^`]+)`/g)].map(([, id]) => id)

test('docs/notes-map.md names only figures and panels that exist, as the screen names them', () => {
  expect(rows.length).toBeGreaterThan(50)
  for (const [, statement, figure, panels] of rows) {
    const [id] = idsIn(figure)
    const [chapter, view = chapter] = id.split('/')
    const scene = sceneOf(chapter, { view })
    const { label } = controlOf(scene, 'view').options.find((option) => option.id === view)
    expect.soft(figure, statement).toBe(`${chapterOf(scene).name.en} › ${label.en} (\`${figureIdOf(scene)}\`)`)

    const names = new Map(panelsOf(scene).map((panel) => [panel.id, spoken(panel.name.en)]))
    const named = idsIn(panels).map((panel) => `${names.get(panel)} (\`${panel}\`)`)
    expect.soft(named, statement).not.toEqual([])
    expect.soft(panels, statement).toBe(named.join(', '))
  }
})
