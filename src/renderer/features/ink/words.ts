export const words = {
  ink: { en: 'Ink', zh: '笔迹' },
  pen: { en: 'Pen', zh: '笔' },
  highlighter: { en: 'Highlighter', zh: '荧光笔' },
  eraser: { en: 'Eraser', zh: '橡皮' },
  keys: { en: 'Draw with the arrow keys', zh: '用方向键绘制' },
  clear: { en: 'Clear the slide’s ink', zh: '清除本页笔迹' },
  putDown: { en: 'Put the tool down', zh: '放下工具' },
  addBoard: { en: 'Add a blank board', zh: '添加空白白板' },
  board: { en: 'Board', zh: '白板' },
  surface: {
    en: 'Drawing surface: arrow keys move the nib, and Enter or Space lowers and lifts it',
    zh: '绘图区：方向键移动笔尖，Enter 或空格键落笔、提笔',
  },
  nibHint: { en: 'Arrows move, Enter lowers and lifts', zh: '方向键移动，Enter 落笔、提笔' },
}

export const colourWords = {
  red: { en: 'Red', zh: '红色' },
  blue: { en: 'Blue', zh: '蓝色' },
  green: { en: 'Green', zh: '绿色' },
  yellow: { en: 'Yellow', zh: '黄色' },
  plain: { en: 'Black or white', zh: '黑色或白色' },
}
