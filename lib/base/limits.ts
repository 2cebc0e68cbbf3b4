/** Bounds on input, far above real use, so that a broken file is refused quickly. */
export const LIMITS = {
  /** Documents, principles, settings and other text files. */
  fileBytes: 16 * 2 ** 20,
  /** The work queue, which holds a project's whole history. */
  queueBytes: 256 * 2 ** 20,
  yamlDepth: 64,
  /** Values in one YAML text, counting each alias as a copy of its target. */
  yamlValues: 200_000,
} as const;
