/** fly.toml's `machine_checks`: commands run on a machine of their own against one that was just written. */
import type { Machine } from '../api/types.ts'
import { sectionsOf } from '../config/fly-toml/groups.ts'
import { createCommand, finishCommand, type OneShotCommand } from '../machines/one-shot.ts'
import type { RolloutState } from './state.ts'

const GROUP = 'fly_app_test_machine_command'

export async function runMachineChecks(
  rollout: RolloutState,
  group: string | undefined,
  machine: Machine,
): Promise<void> {
  const { groups, rollout: settings } = rollout.spec
  if (!groups || group === undefined) return
  const { toml } = groups.config
  const { httpService, services } = sectionsOf(toml, group)
  const { image, env, init, guest, stop_config } = machine.config
  for (const check of [httpService, ...services, toml].flatMap((section) => section?.machine_checks ?? [])) {
    const stop = check.image ? undefined : stop_config
    const command: OneShotCommand = {
      title: `The machine check of ${machine.id}`,
      region: machine.region,
      stored: { key: 'temporary' },
      timeoutMs: settings.releaseTimeoutMs,
      config: {
        image: check.image || image,
        guest,
        init: {
          cmd: check.command,
          entrypoint: toml.experimental?.entrypoint ?? check.entrypoint ?? init?.entrypoint,
          swap_size_mb: toml.swap_size_mb,
        },
        env: { ...env, FLY_TEST_COMMAND: '1', FLY_PROCESS_GROUP: GROUP, FLY_TEST_MACHINE_IP: machine.private_ip ?? '' },
        metadata: { fly_platform_version: 'v2', fly_process_group: GROUP },
        stop_config: { signal: check.kill_signal ?? stop?.signal, timeout: check.kill_timeout ?? stop?.timeout },
        restart: { policy: 'no' },
        auto_destroy: true,
        dns: { skip_registration: true },
      },
    }
    await finishCommand(rollout, await createCommand(rollout, command), command)
  }
}
