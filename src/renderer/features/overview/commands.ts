import { host } from '../../host'
import type { CommandGroup } from '../common/command'
import { useWindowLayout } from '../common/window-layout'
import { useLecture } from '../lecture/store'
import { usePresentation } from '../present/store'
import { copyOnRequest, pasteOnRequest } from './clipboard'
import { duplicateSlides } from './editing'
import { words } from './words'

export default (): CommandGroup[] => {
  const [layout, { slide }, { presenting }] = [useWindowLayout(), useLecture(), usePresentation()]
  const enabled = !!slide && !presenting
  return [
    // It comes before every other use of Esc, for when the overview is in one window and the focus in the other.
    {
      order: 1,
      commands: [
        {
          id: 'close-overview',
          label: words.close,
          keys: ['Escape'],
          anywhere: true,
          enabled: layout.overview,
          run: () => (layout.overview = false),
        },
      ],
    },
    {
      menu: 'lecture',
      order: 52,
      commands: [
        {
          id: 'duplicate-scene',
          label: words.duplicate,
          keys: ['Mod+KeyD'],
          anywhere: true,
          enabled,
          run: duplicateSlides,
        },
        { id: 'cut-scenes', label: words.cut, enabled, run: () => copyOnRequest({ cut: true }) },
        { id: 'copy-scenes', label: words.copy, enabled, run: () => copyOnRequest() },
        {
          id: 'paste-scenes',
          label: words.paste,
          enabled: !presenting && host.offers('readCopiedSlides'),
          run: pasteOnRequest,
        },
      ],
    },
    {
      menu: 'present',
      order: 56.5,
      commands: [
        {
          id: 'overview',
          label: words.overview,
          keys: ['KeyS'],
          enabled: !!slide || layout.overview,
          checked: layout.overview,
          run: () => (layout.overview = !layout.overview),
        },
      ],
    },
  ]
}
