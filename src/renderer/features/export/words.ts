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
  noTables: { en: 'This figure has no table of numbers.', zh: '这张图没有数据表。' },
  noFilms: { en: 'Nothing moves in this figure.', zh: '这张图中没有会动的内容。' },
  noSlides: { en: 'Open a lecture, or add a scene to one, first.', zh: '请先打开讲座，或向讲座添加场景。' },
  exporting: (label: Phrase): Phrase => ({ en: `Exporting: ${label.en}…`, zh: `正在导出：${label.zh}…` }),
}

export const kindWords = {
  svg: {
    label: { en: 'Figure as SVG', zh: '当前图：SVG' },
    about: {
      en: 'Charts, words and formulas stay sharp at any size. Clouds are pictures, at the size below.',
      zh: '图表、文字和公式任意缩放都清晰。点云是位图，分辨率取决于下方的尺寸。',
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
      en: 'One slide a scene. With notes, an A4 page that has the title, the figure and the notes.',
      zh: '每个场景一页幻灯片。包含备注时则为 A4 页面，含标题、图和备注。',
    },
  },
  handout: {
    label: { en: 'Hand-out for students', zh: '学生讲义' },
    about: {
      en: 'The lecture and the whole app as one HTML file. It opens by double-click and needs no network.',
      zh: '讲座和整个应用合成一个 HTML 文件，双击即可打开，无需联网。',
    },
  },
}
