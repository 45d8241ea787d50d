import { element, escaped } from '@shared/base/markup'
import type { Phrase } from '@shared/base/phrase'
import { handoutIds, type NoticeName, oldestBrowsers } from '@shared/protocol/handout'

const { safari, chrome, firefox } = oldestBrowsers

const needs: Phrase = {
  en: `It needs Safari ${safari} (iOS ${safari}), Chrome or Edge ${chrome}, Firefox ${firefox}, or a later version.`,
  zh: `它需要 Safari ${safari}（iOS ${safari}）、Chrome 或 Edge ${chrome}、Firefox ${firefox}，或更新的版本。`,
}

/** Each notice is a heading, and then what to do. */
const notices: Record<NoticeName, Phrase[]> = {
  noScripts: [
    { en: 'Open this hand-out in a browser', zh: '请用浏览器打开本讲义' },
    {
      en: 'Its scripts cannot run here: this is a preview, as in a mail or files app, or JavaScript is switched off. Save the file and open it in a browser. On an iPhone or iPad, ask your lecturer for a link to it, or use a computer.',
      zh: '它的脚本在这里无法运行：这里是邮件或文件应用的预览，或者 JavaScript 已被关闭。请保存文件，再用浏览器打开。若使用 iPhone 或 iPad，请向老师索取讲义的链接，或改用电脑。',
    },
    needs,
  ],
  opening: [{ en: 'Opening…', zh: '正在打开…' }],
  tooOld: [
    { en: 'This browser is too old for the hand-out', zh: '此浏览器版本过旧，无法打开本讲义' },
    needs,
    { en: 'Update the browser, or open the file in another.', zh: '请更新浏览器，或换一个浏览器打开此文件。' },
  ],
  noWebAssembly: [
    { en: 'This hand-out needs WebAssembly', zh: '本讲义需要 WebAssembly' },
    {
      en: 'This browser has it switched off, as Lockdown Mode and other strict security settings do. Allow it for this page, or open the file in another browser.',
      zh: '此浏览器已将其关闭，锁定模式或其他严格的安全设置都会如此。请为此页面启用它，或换一个浏览器打开此文件。',
    },
    needs,
  ],
  damaged: [
    { en: 'This file is incomplete or damaged', zh: '此文件不完整或已损坏' },
    {
      en: 'Download the hand-out again, or ask your lecturer for another copy.',
      zh: '请重新下载讲义，或向老师再要一份。',
    },
  ],
  failed: [
    { en: 'The hand-out could not start', zh: '讲义未能启动' },
    { en: 'Reload the page, or open the file in another browser.', zh: '请重新载入页面，或换一个浏览器打开此文件。' },
    needs,
  ],
}

/** An old browser may not understand the app's styles. The app's Chinese font is for a system that has none. */
export const NOTICE_STYLE = `
#notice { position: fixed; top: 0; right: 0; bottom: 0; left: 0; z-index: 1; overflow: auto; padding: 12vh 24px 24px;
  background: #fff; color: #171c2e; font: 17px/1.5 sans-serif, 'Noto Sans SC Variable'; word-wrap: break-word }
#notice section { display: block; max-width: 34em; margin: 0 auto }
#notice section[hidden] { display: none }
#notice h1 { margin: 1.5em 0 0; font-size: 1.25em; line-height: 1.3 }
#notice p { margin: 0.6em 0 0 }
#notice [data-state=opening] { padding-top: 20vh; text-align: center; opacity: 0.7; animation: opening 1s }
#notice [data-state=opening] h1 { margin-top: 0.4em; font-size: 1em; font-weight: 400 }
@keyframes opening { 0%, 40% { opacity: 0 } }
@media (prefers-color-scheme: dark) { #notice { background: #11141d; color: #f0f2f8 } }
`.replaceAll('#notice', `#${handoutIds.notice}`)

const inLanguage = (language: keyof Phrase, [heading, ...rest]: Phrase[]) =>
  element(
    'div',
    { lang: language === 'zh' ? 'zh-Hans' : language },
    element('h1', {}, escaped(heading[language])),
    ...rest.map((phrase) => element('p', {}, escaped(phrase[language]))),
  )

/** Every notice, in both languages. Until a script chooses another, the one on show is for a viewer that runs none. */
export const noticeMarkup = (title: string): string =>
  element(
    'div',
    { id: handoutIds.notice, role: 'status' },
    ...Object.entries(notices).map(([name, phrases]) =>
      element(
        'section',
        { 'data-state': name, hidden: name !== 'noScripts' && '' },
        element('p', {}, escaped(title)),
        inLanguage('en', phrases),
        inLanguage('zh', phrases),
      ),
    ),
  )
