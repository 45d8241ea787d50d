import { layouts } from '@shared/document/content'
import { host } from '../../host'
import type { CommandGroup } from '../common/command'
import { useLecture } from '../lecture/store'
import { usePresentation } from '../present/store'
import { addSlide, editForStudents, editQuestion } from './actions'
import { useEditor } from './store'
import { layoutNames, words } from './words'

export default (): CommandGroup[] => {
  const [editor, lectures] = [useEditor(), useLecture()]
  const enabled = !usePresentation().presenting
  // A double click on the figure runs these by their ids, in a talk too.
  const editing = (run: () => void) => ({ enabled, run: () => enabled && run() })
  return [
    {
      menu: 'lecture',
      order: 52,
      commands: [
        {
          id: 'new-slide',
          label: words.newSlide,
          keys: ['Mod+Shift+KeyN'],
          anywhere: true,
          ...editing(() => addSlide(lectures.slide ? 'text' : 'title')),
        },
        {
          id: 'edit-headline',
          label: words.editHeadline,
          keys: ['F2'],
          ...editing(() => (editor.editsHeadline = true)),
        },
        {
          id: 'edit-text',
          label: words.editSlide,
          keys: ['Shift+F2'],
          ...editing(() => editor.open('text')),
          enabled: enabled && lectures.onShow,
        },
        { id: 'edit-question', label: words.ask, ...editing(editQuestion) },
        ...(host.isHandout
          ? []
          : [{ id: 'edit-for-students', label: words.editForStudents, ...editing(editForStudents) }]),
      ],
    },
    {
      menu: 'lecture',
      order: 52.5,
      submenu: words.newWithLayout,
      // The figure alone is Add scene, and the board comes with its pen.
      commands: layouts
        .filter((layout) => layout !== 'figure' && layout !== 'board')
        .map((layout) => ({
          id: `new-${layout}-slide`,
          label: layoutNames[layout],
          ...editing(() => addSlide(layout)),
        })),
    },
  ]
}
