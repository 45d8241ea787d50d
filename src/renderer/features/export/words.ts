import type { Phrase } from '@shared/base/phrase'

export const words = {
  title: { en: 'Export', zh: '导出' },
  what: { en: 'What to export', zh: '导出内容' },
  film: { en: 'Motion', zh: '动画' },
  seconds: { en: 'Length in seconds', zh: '时长（秒）' },
  frameRate: { en: 'Frames a second', zh: '每秒帧数' },
  container: { en: 'Format', zh: '格式' },
  table: { en: 'Table', zh: '数据表' },
  notes: { en: 'Include the speaker’s notes', zh: '包含演讲备注' },
  students: { en: 'Include the text and tasks for students', zh: '包含给学生的文字和习题' },
  task: (number: number) => ({ en: `Task ${number}`, zh: `习题 ${number}` }),
  several: { en: 'Choose all that apply.', zh: '请选出所有正确的选项。' },
  notesHeading: { en: 'Speaker’s notes', zh: '演讲备注' },
  held: { en: 'In the file, where any student can find them', zh: '文件中包含（任何学生都能找到）' },
  leftOut: { en: 'Not in the file', zh: '文件中不包含' },
  unfinished: { en: 'Unfinished tasks', zh: '未完成的题目' },
  ink: { en: 'Ink from the pen and highlighter', zh: '笔和荧光笔的笔迹' },
  panels: { en: 'Panels', zh: '面板' },
  preview: { en: 'Preview', zh: '预览' },
  svgWords: { en: 'Words as', zh: '文字形式' },
  outlines: { en: 'Outlines', zh: '轮廓' },
  text: { en: 'Text, to edit', zh: '可编辑的文本' },
  noParts: { en: 'Choose at least one panel.', zh: '请至少选择一个面板。' },
  noTables: { en: 'No panel on show has a table of numbers.', zh: '当前显示的面板都没有数据表。' },
  noFilms: { en: 'Nothing moves in this figure.', zh: '这张图中没有会动的内容。' },
  noSlides: { en: 'Open a lecture, or add a scene to one, first.', zh: '请先打开讲座，或向讲座添加场景。' },
  exporting: (label: Phrase): Phrase => ({ en: `Exporting: ${label.en}…`, zh: `正在导出：${label.zh}…` }),
}

export const kindWords = {
  png: {
    label: { en: 'Figure as PNG', zh: '当前图：PNG' },
    about: {
      en: 'A picture of the chosen panels, which opens again as its scene.',
      zh: '所选面板的图片，可以再次作为场景打开。',
    },
  },
  svg: {
    label: { en: 'Figure as SVG', zh: '当前图：SVG' },
    about: {
      en: 'Sharp at any size, with a group for each panel. As outlines, words look the same in every program.',
      zh: '任意缩放都清晰，每个面板一个分组。文字转为轮廓后，在任何软件中都显示一致。',
    },
  },
  page: {
    label: { en: 'Figure as PDF', zh: '当前图：PDF' },
    about: {
      en: 'One page of the chosen shape, for a paper. Its words can be searched.',
      zh: '按所选形状生成单页，适合放入论文，文字可以搜索。',
    },
  },
  csv: {
    label: { en: 'Numbers as CSV', zh: '数据：CSV' },
    about: { en: 'The plotted numbers, with every digit.', zh: '图中绘制的数值，保留全部位数。' },
  },
  video: {
    label: { en: 'Video', zh: '视频' },
    about: {
      en: 'Drawn frame by frame, so it is smooth on any computer. Slide programs prefer MP4.',
      zh: '逐帧绘制，在任何电脑上都流畅。幻灯片软件通常更适合 MP4。',
    },
  },
  pngs: {
    label: { en: 'Lecture as PNGs', zh: '整场讲座：PNG' },
    about: {
      en: 'A new folder with a numbered picture of each scene. Each picture opens as its scene.',
      zh: '新建一个文件夹，每个场景一张带编号的图片。每张图片都可以作为场景打开。',
    },
  },
  pdf: {
    label: { en: 'Lecture as PDF', zh: '整场讲座：PDF' },
    about: {
      en: 'One slide a scene. With notes or the text for students, an A4 page that has them under the figure. A task’s answer is never printed.',
      zh: '每个场景一页幻灯片。包含备注或给学生的文字时则为 A4 页面，文字排在图下方。习题的答案不会印出。',
    },
  },
  handout: {
    label: { en: 'Hand-out for students', zh: '学生讲义' },
    about: {
      en: 'One HTML file, in which students read the lecture, move its figures and do its tasks. It needs no network.',
      zh: '一个 HTML 文件，学生可在其中阅读讲座、操作图形和做习题，无需联网。',
    },
  },
}

/** What is said in place of a kind's own words for a slide with no figure, which has no panels. */
export const aboutSlide: Partial<Record<keyof typeof kindWords, Phrase>> = {
  png: {
    en: 'A picture of the slide, which opens again as its scene.',
    zh: '这张幻灯片的图片，可以再次作为场景打开。',
  },
  svg: {
    en: 'Words and ink are sharp at any size. As outlines, words look the same in every program.',
    zh: '文字和笔迹任意缩放都清晰。文字转为轮廓后，在任何软件中都显示一致。',
  },
  page: { en: 'The slide as one page of the chosen shape.', zh: '按所选形状把这张幻灯片生成单页。' },
}
