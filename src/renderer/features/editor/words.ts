import type { Phrase } from '@shared/base/phrase'
import { contentLimits, type Layout } from '@shared/document/content'

export const layoutNames: Record<Layout, Phrase> = {
  title: { en: 'Title', zh: '标题页' },
  text: { en: 'Text', zh: '文字' },
  'text-picture': { en: 'Text beside a picture', zh: '文字与图片' },
  'text-figure': { en: 'Text beside a live panel', zh: '文字与动态面板' },
  picture: { en: 'Picture', zh: '图片' },
  figure: { en: 'Live figure', zh: '动态图形' },
  board: { en: 'Blank board', zh: '空白板' },
}

export const words = {
  tabs: { en: 'What the side panel edits', zh: '侧栏编辑的内容' },
  tab: {
    slide: { en: 'Slide', zh: '幻灯片' },
    figure: { en: 'Figure', zh: '图形' },
    students: { en: 'Students', zh: '学生' },
  },
  editForStudents: { en: 'Text and task for students', zh: '给学生的文字和习题' },
  studentsPreview: { en: 'The text, as students see it', zh: '学生看到的文字' },
  editSlide: { en: 'Edit the slide', zh: '编辑幻灯片' },
  addToLecture: { en: 'Add to the lecture', zh: '添加到讲座' },
  newSlide: { en: 'New slide', zh: '新建幻灯片' },
  newWithLayout: { en: 'New slide with a layout', zh: '按版式新建幻灯片' },
  layout: { en: 'Layout', zh: '版式' },

  editHeadline: { en: 'Edit the headline', zh: '编辑大标题' },
  headline: { en: 'Your headline, with $…$ for mathematics', zh: '你的大标题，用 $…$ 写公式' },
  appsHeadline: { en: 'Use the app’s', zh: '用应用的' },
  noHeadline: { en: 'None', zh: '不显示' },
  done: { en: 'Done', zh: '完成' },

  text: { en: 'Text of the slide', zh: '幻灯片文字' },
  textHint: {
    en: 'Markdown, with LaTeX:\n\n- a list, **bold**, $\\rho^d$\n\n$$ L = 2n(1-\\rho) $$\n\nPaste or drop a picture here.',
    zh: 'Markdown，可含 LaTeX：\n\n- 列表、**粗体**、$\\rho^d$\n\n$$ L = 2n(1-\\rho) $$\n\n可在此粘贴或拖入图片。',
  },
  revealLists: { en: 'Lists a line a click', zh: '列表逐行显示' },
  insertPicture: { en: 'Insert a picture…', zh: '插入图片…' },
  choosePicture: { en: 'Choose a picture…', zh: '选择图片…' },
  removePicture: { en: 'Remove the picture', zh: '移除图片' },
  description: { en: 'What the picture shows, for screen readers', zh: '图片内容说明（供屏幕阅读器使用）' },
  pictureHere: { en: 'Paste or drop a picture', zh: '粘贴或拖入一张图片' },
  tooManyPictures: {
    en: `The text of a slide holds at most ${contentLimits.pictures} pictures.`,
    zh: `一张幻灯片的文字中最多插入 ${contentLimits.pictures} 张图片。`,
  },
  noRoomForPicture: { en: 'The text is too long to name another picture.', zh: '文字过长，无法再插入图片。' },
  chapter: { en: 'Chapter', zh: '章节' },
  panel: { en: 'Panel', zh: '面板' },
  severalPanels: { en: 'As chosen under Figure', zh: '按“图形”页的选择' },

  ask: { en: 'Ask a question', zh: '提一个问题' },
  question: { en: 'Question', zh: '问题' },
  removeQuestion: { en: 'Remove the question', zh: '移除问题' },
  addChoice: { en: 'Add a choice', zh: '添加选项' },
  choice: (letter: string): Phrase => ({ en: `Choice ${letter}`, zh: `选项 ${letter}` }),
  isRight: (letter: string): Phrase => ({ en: `${letter} is right`, zh: `${letter} 是正确选项` }),
  removeChoice: (letter: string): Phrase => ({ en: `Remove choice ${letter}`, zh: `移除选项 ${letter}` }),
  choicesHint: { en: 'Tick the right choice.', zh: '勾选正确的选项。' },
  answer: { en: 'Answer, shown on the next click', zh: '答案（再按一次时显示）' },
  showAnswer: { en: 'Preview the answer', zh: '预览答案' },
  beforeAnswer: { en: 'Before the answer, show', zh: '揭晓答案前显示' },
  labels: { en: 'Labels and numbers', zh: '标注与数值' },

  overflows: {
    en: 'This does not fit, even in the smallest type. Shorten it, or split the slide.',
    zh: '即使用最小字号也放不下。请精简，或拆成两张幻灯片。',
  },
  atLimit: (limit: number): Phrase => ({
    en: `This is at its limit of ${limit.toLocaleString('en')} characters, so nothing more is taken.`,
    zh: `已达到 ${limit.toLocaleString('en')} 个字符的上限，无法再输入。`,
  }),
  faultAt: {
    text: (line: number): Phrase => ({ en: `Line ${line}: `, zh: `第 ${line} 行：` }),
    question: (): Phrase => ({ en: 'Question: ', zh: '问题：' }),
    headline: (): Phrase => ({ en: 'Headline: ', zh: '大标题：' }),
  },
}
