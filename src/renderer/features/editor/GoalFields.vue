<script setup lang="ts">
import { computed } from 'vue'
import type { Scene } from '@shared/document/scene'
import { type Condition, taskLimits } from '@shared/document/task'
import { quantitiesOf, type Quantity } from '../../chapters/quantities'
import { usePreferences } from '../common/preferences'
import { useScene } from '../explore/scene-store'
import { useAsked } from '../homework/live-jobs'
import { assessGoal, type ConditionState } from '../homework/marking'
import { useLecture } from '../lecture/store'
import { alreadyMet } from '../lecture/students-fields'
import ConditionRow from './ConditionRow.vue'
import { useTaskEdits } from './task-edits'
import { words } from './students-words'

const { conditions, scene } = defineProps<{ conditions: Condition[]; scene: Scene }>()
const [edits, lectures, scenes] = [useTaskEdits(), useLecture(), useScene()]
const { say } = usePreferences()

const conditionOn = ({ id, kind }: Quantity): Condition =>
  kind === 'yes-no'
    ? { quantity: id, is: 'equal', value: 1, tolerance: 0 }
    : { quantity: id, is: 'above', value: 0, tolerance: 0 }

const possible = computed(() => quantitiesOf(scene).map(conditionOn))
/** The values follow the figure on show, so that the lecturer can try the goal. */
const tried = () => (lectures.differs ? scenes.scene : scene)
const offered = useAsked([], (ask) => assessGoal(possible.value, tried(), ask))
const present = useAsked([], (ask) => assessGoal(conditions, tried(), ask))
const onSlide = useAsked([], (ask) => assessGoal(conditions, scene, ask))
const areMet = (states: ConditionState[]) => states.length > 0 && states.every(({ isMet }) => isMet)

function add(): void {
  const unused = possible.value.find(({ quantity }) => conditions.every((each) => each.quantity !== quantity))
  edits.change({ conditions: [...conditions, unused ?? possible.value[0]] })
}
</script>

<template>
  <ConditionRow
    v-for="(state, place) in present"
    :key="place"
    :number="place + 1"
    :state
    :offered
    @change="edits.change({ conditions: conditions.with(place, $event) })"
    @remove="edits.change({ conditions: conditions.toSpliced(place, 1) })"
  />
  <p v-if="possible.length === 0" class="fault">{{ say(words.noQuantities) }}</p>
  <button v-else data-control="add-condition" :disabled="conditions.length >= taskLimits.conditions" @click="add">
    {{ say(words.addCondition) }}
  </button>
  <p v-if="areMet(onSlide)" class="fault" role="status" data-goal>{{ say(alreadyMet) }}</p>
  <p v-else-if="areMet(present)" class="reached" role="status" data-goal>{{ say(words.isReached) }}</p>
</template>

<style scoped>
button {
  justify-self: start;
}

.reached {
  color: var(--good);
}
</style>
