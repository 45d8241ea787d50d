import { Problem } from '@shared/base/problem'
import { type Content, contentLimits, showsPicture, showsText } from '@shared/document/content'
import type { Picture } from '@shared/document/picture'
import { inLanguage, reworded } from '@shared/document/wording'
import type { OpenedFile } from '@shared/protocol/calls'
import { host } from '../../host'
import { readFiles } from '../../host/browser-files'
import { useNotices } from '../common/notices'
import { usePreferences } from '../common/preferences'
import { pictureExtensions, readPicture } from '../import/read-picture'
import { useLecture } from '../lecture/store'
import { changeContent, namedPictures } from './slide-edits'
import { words } from './words'

/** The changes that put a picture in the text, as a paragraph of its own at `caret`. */
function inText(content: Content, picture: Picture, caret: number): Partial<Content> {
  const { language } = usePreferences()
  const pictures = namedPictures(content) ?? {}
  if (Object.keys(pictures).length >= contentLimits.pictures) throw new Problem(words.tooManyPictures)
  let number = 1
  while (`picture-${number}` in pictures) number++
  const source = inLanguage(content.text, language)
  const pieces = [source.slice(0, caret).trimEnd(), `![](picture-${number})`, source.slice(caret).trimStart()]
  const text = pieces.filter(Boolean).join('\n\n')
  if (text.length > contentLimits.text) throw new Problem(words.noRoomForPicture)
  return { text: reworded(content.text, language, text), pictures: { ...pictures, [`picture-${number}`]: picture } }
}

/** Puts a picture in the layout's place for one, or else in the text. */
async function place(read: () => Promise<OpenedFile[]>, caret = Infinity): Promise<void> {
  const lectures = useLecture()
  const { position } = lectures
  try {
    for (const file of await read()) {
      const picture = await readPicture(file)
      const content = lectures.slide?.scene.content
      // The lecturer may have gone to another slide while the picture was read.
      if (!content || lectures.position !== position) return
      lectures.editSlide(changeContent(showsPicture(content) ? { picture } : inText(content, picture, caret)))
    }
  } catch (error) {
    useNotices().showError(error)
  }
}

export const choosePicture = (caret?: number) => place(() => host.call('chooseFiles', pictureExtensions), caret)

/** Takes a picture that is pasted or dropped on the editor. Anything else goes on to the box or the window. */
export function takePicture(event: ClipboardEvent | DragEvent, caret?: number): void {
  const data = 'clipboardData' in event ? event.clipboardData : event.dataTransfer
  const content = useLecture().slide?.scene.content
  const files = [...(data?.files ?? [])].filter(({ type }) => type.startsWith('image/'))
  // Office programs copy text together with a picture of it.
  const isText = data?.types.includes('text/html') && !!data.getData('text/plain').trim() && 'clipboardData' in event
  if (files.length === 0 || isText || !content || !(showsText(content) || showsPicture(content))) return
  event.preventDefault()
  event.stopPropagation()
  void place(() => readFiles(files), caret)
}
