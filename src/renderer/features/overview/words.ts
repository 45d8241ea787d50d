import type { Phrase } from '@shared/base/phrase'

const scenes = (count: number) => (count === 1 ? '1 scene' : `${count} scenes`)

export const words = {
  overview: { en: 'Overview of all scenes', zh: '全部场景总览' },
  close: { en: 'Close the overview', zh: '关闭总览' },
  help: {
    en: 'Arrow keys or a number choose a scene, and Enter shows it.',
    zh: '用方向键或数字选择场景，按 Enter 显示。',
  },
  helpSelecting: (mod: string): Phrase => ({
    en: `Shift or ${mod} selects several.`,
    zh: `按住 Shift 或 ${mod} 可多选。`,
  }),
  selected: (count: number): Phrase => ({ en: `${count} selected`, zh: `已选 ${count} 个` }),
  typed: (number: string): Phrase => ({ en: `Scene ${number}`, zh: `第 ${number} 个场景` }),
  noSuchScene: (number: string): Phrase => ({ en: `There is no scene ${number}`, zh: `没有第 ${number} 个场景` }),
  duplicate: { en: 'Duplicate the scene', zh: '创建场景副本' },
  cut: { en: 'Cut scenes', zh: '剪切场景' },
  copy: { en: 'Copy scenes', zh: '复制场景' },
  paste: { en: 'Paste scenes', zh: '粘贴场景' },

  /** These are for buttons, where the menu's full words would not fit. */
  short: {
    duplicate: { en: 'Duplicate', zh: '创建副本' },
    cut: { en: 'Cut', zh: '剪切' },
    copy: { en: 'Copy', zh: '复制' },
    paste: { en: 'Paste', zh: '粘贴' },
  },

  copied: (count: number): Phrase => ({ en: `Copied ${scenes(count)}.`, zh: `已复制 ${count} 个场景。` }),
  wasCut: (count: number): Phrase => ({ en: `Cut ${scenes(count)}.`, zh: `已剪切 ${count} 个场景。` }),
  pasted: (count: number): Phrase => ({ en: `Pasted ${scenes(count)}.`, zh: `已粘贴 ${count} 个场景。` }),
  deleted: (count: number, key: string): Phrase => ({
    en: `Deleted ${scenes(count)}. ${key} brings ${count === 1 ? 'it' : 'them'} back.`,
    zh: `已删除 ${count} 个场景。按 ${key} 可恢复。`,
  }),
  nothingCopied: { en: 'There are no scenes on the clipboard.', zh: '剪贴板上没有场景。' },
  notPasted: (cause: Phrase): Phrase => ({ en: `Could not paste. ${cause.en}`, zh: `无法粘贴。${cause.zh}` }),
  tooMuch: (megabytes: number, limit: number): Phrase => ({
    en: `These scenes take ${megabytes} MB, and at most ${limit} MB can be copied at once.`,
    zh: `这些场景共 ${megabytes} MB，一次最多可复制 ${limit} MB。`,
  }),
}
