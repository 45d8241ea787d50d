import type { Phrase } from '@shared/base/phrase'

const about = (en: string, zh: string) => (name: Phrase) => ({ en: `${en}: ${name.en}`, zh: `${zh}：${name.zh}` })

export const panelWords = {
  panels: { en: 'Panels', zh: '面板' },
  reveal: { en: 'Reveal in turn', zh: '逐个呈现' },
  revealHint: { en: 'While presenting, each click shows the next number.', zh: '放映时，每点击一次就呈现下一个编号。' },
  stepsHint: { en: 'While presenting, each click takes the next step.', zh: '放映时，每点击一次就进入下一个步骤。' },
  showAll: { en: 'Show everything', zh: '全部显示' },
  enlargeOrReturn: { en: 'Enlarge a panel, or return', zh: '放大面板或返回' },
  enlargeNext: { en: 'Enlarge the next panel', zh: '放大下一个面板' },
  return: { en: 'Return to the whole figure', zh: '返回整张图' },
  hidePointed: { en: 'Hide the panel pointed at', zh: '隐藏所指的面板' },
  pointFirst: {
    en: 'Point at a panel first, or untick it under Panels.',
    zh: '请先指向一个面板，或在“面板”中取消勾选。',
  },
  enlarge: about('Enlarge', '放大'),
  hide: about('Hide', '隐藏'),
  earlier: about('Reveal earlier', '提前呈现'),
  later: about('Reveal later', '推后呈现'),
}
