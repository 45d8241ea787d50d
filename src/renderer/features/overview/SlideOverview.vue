<script setup lang="ts">
import { useWindowLayout } from '../common/window-layout'
import { presenterBody } from '../present/presenter-window'
import OverviewDialog from './OverviewDialog.vue'

const layout = useWindowLayout()
</script>

<template>
  <!-- A dialog that is moved to another window closes, so each window gets one of its own. -->
  <Teleport v-if="layout.overview" :key="String(!!presenterBody)" :to="presenterBody ?? 'body'">
    <OverviewDialog :is-private="!!presenterBody" />
  </Teleport>
</template>
