import { watchEffect } from 'vue'
import { themes } from '../../figure/theme'
import { FONT_FAMILY } from '../../figure/typeset/metrics'
import { host } from '../../host'
import { usePreferences } from './preferences'

export function switchTheme(): void {
  const preferences = usePreferences()
  preferences.theme = preferences.theme === 'light' ? 'dark' : 'light'
}

export function switchLanguage(): void {
  const preferences = usePreferences()
  preferences.language = preferences.language === 'en' ? 'zh' : 'en'
}

/** Dresses the page and the native frame in the figure's theme and language. */
export function applyAppearance(): void {
  const preferences = usePreferences()
  const root = document.documentElement
  root.style.setProperty('--font', FONT_FAMILY)
  watchEffect(() => (root.lang = preferences.language === 'zh' ? 'zh-Hans' : 'en'))
  watchEffect(() => {
    for (const [role, colour] of Object.entries(themes[preferences.theme])) root.style.setProperty(`--${role}`, colour)
    root.style.colorScheme = preferences.theme
    void host.call('setTheme', preferences.theme)
  })
}
