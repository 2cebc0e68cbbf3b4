/** Variables to set, and files to write under the throwaway home. */
export interface Settings {
  env?: Record<string, string>;
  files?: Record<string, string>;
  /** Flags for the runtime's program. */
  args?: string[];
}

/** What one runtime needs in order to run in a sandbox. */
export interface Profile {
  /** The variables through which a live run gets its key and provider. No other is passed on. */
  credentials: string[];
  /** Turns off telemetry and updates. */
  quiet: Settings;
  /** Trusts the project in this folder, and approves its hooks. */
  trust(dir: string): Settings;
  /** Points it at a scripted model, with a made-up key. Absent where that cannot be done. */
  scripted?(url: string, otherTools: boolean): Settings;
}

const MADE_UP_KEY = "scripted-model-key";

export const PROFILES: Record<string, Profile> = {
  "claude-code": {
    credentials: ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_BASE_URL", "CLAUDE_CODE_OAUTH_TOKEN"],
    quiet: { env: { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" } },
    trust: (dir) => ({
      files: { ".claude.json": JSON.stringify({ projects: { [dir]: { hasTrustDialogAccepted: true } } }) },
    }),
    scripted: (url) => ({
      env: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: MADE_UP_KEY, CLAUDE_CODE_MAX_RETRIES: "0" },
    }),
  },

  "codex-cli": {
    credentials: ["CODEX_API_KEY", "OPENAI_API_KEY"],
    quiet: { files: { ".codex/config.toml": "analytics.enabled = false\ncheck_for_update_on_startup = false\n" } },
    trust: () => ({ args: ["--trust", "--dangerously-bypass-hook-trust"] }),
    scripted(url, otherTools) {
      const settings = {
        // The model's name selects the tools: this one gets plain ones, and the default gets code mode.
        ...(otherTools ? { model: "gpt-5.5" } : {}),
        approval_policy: "never",
        model_provider: "scripted",
        "model_providers.scripted.name": "scripted",
        "model_providers.scripted.base_url": `${url}/v1`,
        "model_providers.scripted.wire_api": "responses",
        "model_providers.scripted.env_key": "SCRIPTED_MODEL_KEY",
        "model_providers.scripted.request_max_retries": 0,
        "model_providers.scripted.stream_max_retries": 0,
      };
      const toml = Object.entries(settings).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`).join("");
      return { env: { SCRIPTED_MODEL_KEY: MADE_UP_KEY }, files: { ".codex/config.toml": toml } };
    },
  },

  "copilot-cli": {
    credentials: ["COPILOT_GITHUB_TOKEN"],
    quiet: { env: { COPILOT_AUTO_UPDATE: "false" } },
    // Unlike its flag and its variable, this survives a resume and grants no tools.
    trust: (dir) => ({ files: { ".copilot/config.json": JSON.stringify({ trustedFolders: [dir] }) } }),
    scripted: (url, otherTools) => ({
      env: {
        COPILOT_OFFLINE: "true",
        COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
        COPILOT_PROVIDER_API_KEY: MADE_UP_KEY,
        COPILOT_MODEL: otherTools ? "gpt-5.4" : "gpt-4.1",
        COPILOT_PROVIDER_WIRE_API: otherTools ? "responses" : "completions",
      },
    }),
  },

  ddx: {
    credentials: ["ANTHROPIC_API_KEY", "OPENAI_API_KEY", "OPENROUTER_API_KEY"],
    quiet: {},
    trust: () => ({}),
  },
};
