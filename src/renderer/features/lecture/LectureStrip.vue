<script setup lang="ts">
import { computed } from 'vue'
import { lectureLimits } from '@shared/document/lecture'
import { LECTURE_EXTENSION } from '@shared/document/lecture-file'
import { hasFigure } from '@shared/document/scene'
import IconButton from '../common/IconButton.vue'
import { openChosen } from '../common/open-files'
import { usePreferences } from '../common/preferences'
import { runCommand } from '../common/registry'
import { useWindowLayout } from '../common/window-layout'
import { projectTitle, retitleScene } from './editing'
import BuiltInButtons from './BuiltInButtons.vue'
import { startLecture } from './files'
import NotesField from './NotesField.vue'
import SlideList from './SlideList.vue'
import { ownHeadline } from './slide-titles'
import { useLecture } from './store'
import WordingBox from './WordingBox.vue'
import { words } from './words'

const [lectures, layout] = [useLecture(), useWindowLayout()]
const { say } = usePreferences()
const { short } = words
const projected = computed(() => !!lectures.slide && ownHeadline(lectures.slide.scene) !== undefined)

/** For a command whose button stays put: a double click or a held Enter would run it on scene after scene. */
const once = (id: string) => ({
  click: ({ detail }: MouseEvent) => detail < 2 && runCommand(id),
  keydown: (event: KeyboardEvent) => event.repeat && event.key === 'Enter' && event.preventDefault(),
})
</script>

<template>
  <section class="strip" :aria-label="say(words.lecture)">
    <div class="tools">
      <WordingBox
        tag="input"
        class="name"
        data-control="lecture-title"
        :label="words.lectureTitle"
        :value="lectures.lecture.title"
        :maxlength="lectureLimits.title"
        @write="lectures.retitle"
      />
      <button data-control="new-lecture" @click="startLecture">{{ say(short.new) }}</button>
      <button data-control="open-lecture" @click="openChosen([LECTURE_EXTENSION])">{{ say(short.open) }}</button>
      <button data-control="save-lecture" @click="runCommand('save-lecture')">{{ say(short.save) }}</button>
      <span class="state" role="status">{{ lectures.unsaved ? say(words.unsaved) : lectures.file?.name }}</span>
      <span class="differs" role="status" data-differs>{{
        lectures.differs ? say(words.differs(lectures.position + 1)) : ''
      }}</span>
      <button
        v-if="lectures.differs"
        data-control="revert-scene"
        :title="say(words.revert)"
        @click="runCommand('revert-scene')"
      >
        {{ say(short.revert) }}
      </button>
      <button
        data-control="update-scene"
        :title="say(words.update)"
        :disabled="!lectures.slide"
        @click="runCommand('update-scene')"
      >
        {{ say(short.update) }}
      </button>
      <button class="apart" data-control="add-scene" :title="say(words.add)" v-on="once('add-scene')">
        {{ say(short.add) }}
      </button>
      <button data-control="new-slide" :title="say(words.newSlide)" v-on="once('new-slide')">
        {{ say(short.newSlide) }}
      </button>
      <button
        data-control="delete-scene"
        :title="say(words.delete)"
        :disabled="!lectures.slide"
        v-on="once('delete-scene')"
      >
        {{ say(short.delete) }}
      </button>
      <button class="apart" data-control="overview" :disabled="!lectures.slide" @click="runCommand('overview')">
        {{ say(short.overview) }}
      </button>
      <button data-control="rehearse" @click="runCommand('rehearse')">
        {{ say(short.rehearse) }}
      </button>
      <IconButton icon="close" :label="words.closeStrip" @click="layout.strip = false" />
    </div>
    <div v-if="lectures.slide" class="body">
      <SlideList />
      <div class="editor">
        <WordingBox
          tag="input"
          data-control="scene-title"
          :label="words.sceneTitle"
          :value="lectures.slide.title"
          :maxlength="lectureLimits.title"
          @write="retitleScene"
        />
        <label :title="say(words.titleProjectedHelp)">
          <input
            type="checkbox"
            data-control="title-projected"
            :checked="projected"
            @change="projectTitle(!projected)"
          />{{ say(words.titleProjected) }}
        </label>
        <label v-if="hasFigure(lectures.slide.scene)">
          <input
            type="checkbox"
            data-control="scene-plays"
            :checked="lectures.slide.plays"
            @change="lectures.revise({ plays: !lectures.slide.plays })"
          />{{ say(words.plays) }}
        </label>
        <NotesField :notes="lectures.slide.notes" />
      </div>
    </div>
    <div v-else class="empty">
      <p>{{ say(words.empty) }}</p>
      <div class="buttons">
        <button data-control="import" @click="runCommand('import')">{{ say(words.import) }}</button>
        <BuiltInButtons />
      </div>
    </div>
  </section>
</template>

<style scoped>
.strip {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.35em;
  height: 12.4em;
  padding: 0.5em 0.6em 0.3em;
  border-top: 1px solid var(--grid);
  background: var(--panel);
  contain: strict;
}

.tools,
label {
  display: flex;
  align-items: center;
}

.tools {
  gap: 0.4em;
}

.tools > button {
  padding-inline: 0.75em;
}

.name {
  flex: 0 1 22em;
  font-weight: 650;
}

.state {
  flex: 1 0 5.5em;
  padding-inline: 0.4em;
  color: var(--muted);
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.differs {
  flex: none;
  color: var(--accent);
}

.apart {
  margin-left: 1em;
}

.body {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 33em;
  gap: 0.6em;
}

.editor {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) auto auto;
  gap: 0.35em 0.6em;
  padding: 3px 0 0.3em;
}

.editor > :last-child {
  grid-column: 1 / -1;
}

.empty {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 0.8em;
  color: var(--muted);
}

/* A phone has room only for choosing a scene. */
@media (max-width: 700px), (max-height: 480px) {
  .strip {
    height: 12em;
  }

  .tools > :not(:last-child, .name, [data-control='overview'], [data-control='rehearse']),
  .editor {
    display: none;
  }

  .name {
    flex: 1;
  }

  .body {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
