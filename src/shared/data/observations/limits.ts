export const pairLimits = {
  rows: { min: 100, max: 1_000_000 },
  /** The numbers in one observation: a colour picture of 128×128. */
  width: 49_152,
  dimension: { min: 1, max: 32 },
  /** The most columns of a z that is scored. */
  latents: 64,
}
