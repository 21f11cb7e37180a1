/** The names that flyctl looks for, in its order. */
export const FLY_CONFIG_NAMES = ['fly.toml', 'fly.json', 'fly.yaml']
