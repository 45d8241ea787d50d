import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { restoreState } from '../features/autosave/restore'
import { applyAppearance } from '../features/common/appearance'
import { openAtLaunch, type Opener, registerOpeners } from '../features/common/open-files'
import { type CommandSource, installKeys, registerCommands } from '../features/common/registry'
import { installPaste } from '../features/import/paste'
import { startReading } from '../features/reader/address'
import { unlessReading } from '../features/reader/student-commands'
import { host } from '../host'
import App from './App.vue'
import appCommands from './commands'
import { exposeInspector } from './inspector'
import { installMenu } from './menu'
import './style.css'

if (location.search === '?command') {
  void import('./command-line').then(({ serveCommandLine }) => serveCommandLine())
} else {
  const app = createApp(App).use(createPinia())
  const commands = import.meta.glob<CommandSource>('../features/*/commands.ts', { eager: true, import: 'default' })
  registerCommands([appCommands, ...Object.values(commands)].map(unlessReading))
  registerOpeners(
    Object.values(import.meta.glob<Opener>('../features/*/opener.ts', { eager: true, import: 'default' })),
  )
  applyAppearance()
  void openAtLaunch(restoreState()).then(() => host.isHandout && startReading())
  host.listen(({ type }) => type === 'launched' && void openAtLaunch())
  app.mount('#app')
  installKeys(window)
  installPaste(window)
  installMenu()
  exposeInspector()
}
