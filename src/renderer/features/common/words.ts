import type { Phrase } from '@shared/base/phrase'

/** The window's own words. Each chapter keeps its words in its folder. */
export const words = {
  linkBack: { en: 'Back to where you were', zh: '返回刚才的位置' },
  chapters: { en: 'Chapters', zh: '章节' },
  controls: { en: 'Controls', zh: '控制面板' },
  play: { en: 'Play', zh: '播放' },
  pause: { en: 'Pause', zh: '暂停' },
  step: { en: 'Step', zh: '单步' },
  reset: { en: 'Reset', zh: '重置' },
  open: { en: 'Open…', zh: '打开…' },
  undo: { en: 'Undo', zh: '撤销' },
  redo: { en: 'Redo', zh: '重做' },
  more: { en: 'More', zh: '更多' },
  cancel: { en: 'Cancel', zh: '取消' },
  dismiss: { en: 'Close', zh: '关闭' },
  keys: { en: 'Keys', zh: '快捷键' },
  otherLanguage: { en: '中文', zh: 'English' },
  light: { en: 'Light', zh: '浅色' },
  dark: { en: 'Dark', zh: '深色' },
  savePng: { en: 'Save PNG', zh: '保存 PNG' },
  copy: { en: 'Copy', zh: '复制' },
  pictureOptions: { en: 'Picture size and ground', zh: '图片尺寸与背景' },
  size: { en: 'Size', zh: '尺寸' },
  windowSize: { en: 'As in the window', zh: '与窗口相同' },
  customSize: { en: 'Custom', zh: '自定义' },
  width: { en: 'Width', zh: '宽度' },
  height: { en: 'Height', zh: '高度' },
  ground: { en: 'Ground', zh: '背景' },
  asOnScreen: { en: 'As on screen', zh: '与屏幕相同' },
  square: { en: 'Square', zh: '正方形' },
  ink: { en: 'Ink', zh: '文字与线条' },
  darkInk: { en: 'Dark, for light slides', zh: '深色，用于浅色背景' },
  lightInk: { en: 'Light, for dark slides', zh: '浅色，用于深色背景' },
  transparent: { en: 'Transparent', zh: '透明' },
  drawing: { en: 'Drawing the picture…', zh: '正在绘制图片…' },
  copied: { en: 'The picture is on the clipboard.', zh: '图片已复制到剪贴板。' },
  saved: (name: string): Phrase => ({ en: `Saved ${name}.`, zh: `已保存 ${name}。` }),
}

export const gestureHelp = [
  { label: { en: 'Go to a chapter', zh: '切换章节' }, keys: 'F, 1 – 9, 0' },
  { label: { en: 'Focus a cloud or a handle', zh: '选中点云或控制点' }, keys: 'Tab' },
  { label: { en: 'Drag what has focus', zh: '拖动选中的对象' }, keys: '← ↑ → ↓' },
  { label: { en: 'Move the camera instead', zh: '改为移动相机' }, keys: 'Shift' },
  { label: { en: 'Zoom the focused cloud', zh: '缩放选中的点云' }, keys: '+, −' },
  { label: { en: 'Mark a dot and its twin', zh: '标记一个点及其对应点' }, keys: 'Enter' },
]

/** Keys that have no item in the menu. */
export const presentingHelp = [
  { label: { en: 'Back or on by one click', zh: '后退或前进一步' }, keys: '← ↑ → ↓' },
  { label: { en: 'Move the spotlight', zh: '移动聚光灯' }, keys: 'Shift+← ↑ → ↓' },
]
