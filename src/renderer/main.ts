import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { followLook } from './actions/look'
import { openAtLaunch } from './actions/open'
import { renderForCommandLine } from './actions/render'
import App from './App.vue'
import { installCommands } from './commands/registry'
import { host } from './host'
import { exposeInspector } from './inspector'
import { resume } from './lecture/resume'
import './style.css'

if (location.search === '?render') {
  void renderForCommandLine()
} else {
  const app = createApp(App).use(createPinia())
  followLook()
  void openAtLaunch(resume())
  host.listen(({ type }) => type === 'launched' && void openAtLaunch())
  app.mount('#app')
  installCommands()
  exposeInspector()
}
