import { onScopeDispose, shallowRef, watchPostEffect } from 'vue'
import { PRESENTER_WINDOW } from '@shared/protocol/lecture-calls'
import { usePreferences } from '../common/preferences'
import { installKeys } from '../common/registry'
import { words } from '../lecture/words'

/** The body of the presenter's window, while that is open. */
export const presenterBody = shallowRef<HTMLElement>()

/** Opens an empty window in this page's look and with its keys, for as long as the calling component lives. */
export function usePresenterWindow(onClosed: () => void): HTMLElement | undefined {
  const preferences = usePreferences()
  const opened = open('', PRESENTER_WINDOW)
  if (!opened) return undefined
  const { head, body, documentElement: root } = opened.document
  for (const sheet of document.querySelectorAll('link[rel=stylesheet], style')) head.append(sheet.cloneNode(true))
  watchPostEffect(() => {
    opened.document.title = `${preferences.say(words.presenterView)} – Mehler Lab`
    root.dataset.theme = preferences.theme
    root.lang = document.documentElement.lang
    root.style.cssText = document.documentElement.style.cssText
  })
  installKeys(opened)

  const done = new AbortController()
  opened.addEventListener('pagehide', onClosed, { signal: done.signal })
  addEventListener('pagehide', () => opened.close(), { signal: done.signal })
  onScopeDispose(() => {
    done.abort()
    presenterBody.value = undefined
    opened.close()
  })
  return (presenterBody.value = body)
}
