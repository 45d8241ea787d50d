import type { Phrase } from '@shared/base/phrase'
import type { Question } from './question'
import { words } from './words'

export const saveFirst: Question<'save' | 'discard'> = {
  title: { en: 'Save the open lecture first?', zh: '先保存当前讲座吗？' },
  detail: { en: 'It holds work that is not saved in its file.', zh: '其中有尚未保存到文件的内容。' },
  answers: { save: words.short.save, discard: { en: 'Discard changes', zh: '放弃修改' } },
}

export type Resolution = 'copy' | 'reload' | 'overwrite'

const copy = { en: 'Save mine as…', zh: '将我的版本另存为…' }
const overwrite = { en: 'Overwrite the file', zh: '覆盖文件' }
const answers = { copy, reload: { en: 'Load the file', zh: '载入文件' }, overwrite }

export const conflict = (name: string): Question<Resolution> => ({
  title: { en: `${name} has changed on disk`, zh: `${name} 在磁盘上已更改` },
  detail: {
    en: 'The lecture in this window has changes of its own. To keep both, save yours under another name.',
    zh: '此窗口中的讲座也有自己的修改。若要两者都保留，请将你的版本另存为其他文件。',
  },
  answers,
})

export const uncertain = (name: string): Question<Resolution> => ({
  title: { en: `${name} may have changed on disk`, zh: `${name} 在磁盘上可能已更改` },
  detail: {
    en: 'Your changes were begun in an earlier release, which did not note what the file held. To keep both, save yours under another name.',
    zh: '你的修改始于旧版本，它没有记录文件当时的内容。若要两者都保留，请将你的版本另存为其他文件。',
  },
  answers,
})

export const unreadable = (name: string, cause: Phrase): Question<Resolution> => ({
  title: { en: `${name} can no longer be read`, zh: `${name} 已无法读取` },
  detail: {
    en: `${cause.en} It may hold another program’s changes, which overwriting it would destroy.`,
    zh: `${cause.zh}其中可能有其他程序的修改，覆盖后将会丢失。`,
  },
  answers: { copy, overwrite },
})

export const reloaded = (name: string, key: string): Phrase => ({
  en: `Loaded ${name} as it now is on disk. ${key} brings back what was here.`,
  zh: `已载入磁盘上现在的 ${name}。按 ${key} 可恢复之前的内容。`,
})

export const stillHere = (cause: Phrase): Phrase => ({
  en: `${cause.en} The window still has the lecture as it was.`,
  zh: `${cause.zh}窗口中仍保留着原来的讲座。`,
})
