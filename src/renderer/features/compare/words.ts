export const compareWords = {
  pin: { en: 'Pin as A, to compare', zh: '固定为 A，用于对比' },
  unpin: { en: 'Stop comparing', zh: '结束对比' },
  stop: { en: 'Stop', zh: '结束' },
  swapSides: { en: 'Swap A and B', zh: '交换 A 与 B' },
  comparison: { en: 'Comparison', zh: '对比' },
  reach: { en: 'Comparing: the controls change B.', zh: '对比中：控件改动的是 B。' },
  tooSmall: { en: 'So many panels make the type too small here.', zh: '面板太多，这里的字太小了。' },
  fit: { en: 'Show fewer panels', zh: '少显示一些面板' },
}
