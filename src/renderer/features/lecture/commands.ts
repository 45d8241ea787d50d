import { verbatim } from '@shared/base/phrase'
import type { Command, CommandGroup } from '../common/command'
import { useWindowLayout } from '../common/window-layout'
import { addScene, deleteScene, moveScene, updateScene } from './editing'
import { builtInIds, openBuiltIn, openRecent, startLecture } from './files'
import { recentFiles } from './recent-files'
import { saveLecture } from './saving'
import { useLecture } from './store'
import { words } from './words'

const LONGEST_PATH = 80

const recentCommands = (): Command[] =>
  recentFiles.value.map(({ name, path }, i) => ({
    id: `recent-${i + 1}`,
    label: verbatim(path.length > LONGEST_PATH ? `…${path.slice(-LONGEST_PATH)}` : path),
    run: () => openRecent({ name, path }),
  }))

export default (): CommandGroup[] => {
  const layout = useWindowLayout()
  const lectures = useLecture()
  const enabled = !!lectures.slide
  return [
    { menu: 'file', order: 12, submenu: { en: 'Recent lectures', zh: '最近的讲座' }, commands: recentCommands() },
    {
      menu: 'file',
      order: 13,
      commands: [
        { id: 'new-lecture', label: { en: 'New lecture', zh: '新建讲座' }, run: startLecture },
        {
          id: 'save-lecture',
          label: { en: 'Save lecture', zh: '保存讲座' },
          keys: ['Mod+Shift+KeyS'],
          run: () => saveLecture(),
        },
        {
          id: 'save-lecture-as',
          label: { en: 'Save lecture as…', zh: '讲座另存为…' },
          run: () => saveLecture({ anew: true }),
        },
      ],
    },
    {
      menu: 'lecture',
      order: 50,
      commands: [
        {
          id: 'strip',
          label: words.strip,
          keys: ['Mod+KeyL'],
          checked: layout.strip,
          run: () => (layout.strip = !layout.strip),
        },
      ],
    },
    {
      menu: 'lecture',
      order: 50.5,
      commands: builtInIds.map((id) => ({
        id: id === 'tour' ? 'built-in' : `built-in-${id}`,
        label: words.builtInNames[id],
        run: () => openBuiltIn(id),
      })),
    },
    {
      menu: 'lecture',
      order: 51,
      commands: [
        { id: 'add-scene', label: words.add, keys: ['Mod+Enter'], anywhere: true, run: addScene },
        {
          id: 'update-scene',
          label: words.update,
          keys: ['Mod+Shift+Enter'],
          anywhere: true,
          enabled,
          run: updateScene,
        },
        { id: 'revert-scene', label: words.revert, enabled: lectures.differs, run: lectures.revert },
        { id: 'move-earlier', label: words.earlier, keys: ['Shift+PageUp'], enabled, run: () => moveScene(-1) },
        { id: 'move-later', label: words.later, keys: ['Shift+PageDown'], enabled, run: () => moveScene(1) },
        { id: 'delete-scene', label: words.delete, enabled, run: deleteScene },
      ],
    },
  ]
}
