import { openPasted } from '../common/open-files'
import opener from './opener'

/** Pasting there is the box's own affair. A slider or a checkbox keeps the focus too, but takes no text. */
const TEXT_BOX = 'textarea, input:not([type=range], [type=checkbox], [type=radio]), [contenteditable]'

/** Makes a slide of a picture that is pasted outside any text box or dialog. */
export function installPaste(window: Window): void {
  window.addEventListener('paste', (event) => {
    const { activeElement } = window.document
    if (event.defaultPrevented || activeElement?.matches(TEXT_BOX) || window.document.querySelector(':modal')) return
    const pictures = [...(event.clipboardData?.files ?? [])].filter(({ type }) => type.startsWith('image/'))
    if (pictures.length === 0) return
    event.preventDefault()
    void openPasted(pictures, opener)
  })
}
