<script setup lang="ts">
import { usePresentation } from './store'

const presentation = usePresentation()
</script>

<template>
  <div v-if="presentation.spotlight" class="shade" data-spotlight>
    <div :style="{ translate: `${100 * presentation.pointer[0] - 50}cqw ${100 * presentation.pointer[1] - 50}cqh` }" />
  </div>
</template>

<style scoped>
.shade {
  position: absolute;
  inset: 0;
  container-type: size;
  overflow: hidden;
  pointer-events: none;
}

/* The shade is twice the figure's size, so that it is painted once and only moved. */
.shade > div {
  position: absolute;
  inset: -50%;
  background: radial-gradient(circle, transparent 16cqh, #fff8 16.2cqh, #000a 16.6cqh);
  will-change: translate;
}
</style>
