import { useEventListener } from '@vueuse/core'
import { looksLikeLecture } from '@shared/document/lecture-file'
import { host } from '../../host'
import { usePresentation } from '../present/store'
import { copySlides, pasteSlides } from './editing'

const TEXT_BOX = 'textarea, input:not([type]), input[type=text]'

/**
 * Cuts, copies and pastes slides by the page's own clipboard events, which the keys and the Edit menu's roles both fire.
 * Slides are copied from a list of them that has the focus, and pasted anywhere but in a box or another dialog.
 */
export function listenToClipboard(): void {
  const presentation = usePresentation()
  const hasFocus = (selector: string) => !!document.activeElement?.closest(selector)

  useEventListener(document, ['copy', 'cut'], (event: ClipboardEvent) => {
    if (presentation.presenting || !hasFocus('[data-slides]')) return
    event.preventDefault()
    void copySlides((text) => event.clipboardData?.setData('text/plain', text), { cut: event.type === 'cut' })
  })

  useEventListener(document, 'paste', (event: ClipboardEvent) => {
    if (presentation.presenting || hasFocus(`${TEXT_BOX}, dialog:not([data-slides])`)) return
    const text = event.clipboardData?.getData('text/plain') ?? ''
    if (!looksLikeLecture(text)) return
    event.preventDefault()
    void pasteSlides(text)
  })
}

/** For a menu item or a button, which fires no clipboard event. */
export const copyOnRequest = ({ cut = false } = {}): Promise<void> =>
  copySlides((text) => navigator.clipboard.writeText(text), { cut })

export const pasteOnRequest = (): Promise<void> => host.call('readCopiedSlides', undefined).then(pasteSlides)
