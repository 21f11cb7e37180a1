import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  _default,
  array,
  converted,
  filled,
  goList,
  nullish,
  number,
  object,
  optional,
  optionalFlag,
  optionalNumber,
  optionalText,
  record,
  refine,
  schemaOf,
  struct,
  text,
  union
} from "./chunk-PYAS4LUP.js";
import {
  machineConfig
} from "./chunk-E2ZOGB4L.js";

// src/targets/fly/api/types.ts
var isGone = ({ state }) => state === "destroying" || state === "destroyed";
var isOutgoing = ({ state }) => ["replacing", "replaced", "migrated"].includes(state);
var isHostOk = ({ host_status }) => (host_status || "ok") === "ok";

// src/targets/fly/api/replies.ts
var asSent = schemaOf(machineConfig.json);
var config = optional(
  converted(
    asSent,
    ({ cache_disk, ...rest }) => cache_disk ? { ...rest, cache_drive: cache_disk } : rest
  )
);
var exitEvent = optional(
  struct({
    exit_code: optionalNumber,
    signal: optionalNumber,
    guest_signal: optionalNumber,
    oom_killed: optionalFlag,
    requested_stop: optionalFlag,
    restarting: optionalFlag
  })
);
var event = struct({
  id: optionalText,
  type: optionalText,
  status: optionalText,
  timestamp: optionalNumber,
  request: optional(struct({ exit_event: exitEvent, MonitorEvent: optional(struct({ exit_event: exitEvent })) }))
});
var events = goList(event);
var check = struct({
  name: _default(text, ""),
  status: _default(text, ""),
  output: optionalText,
  updated_at: optionalText
});
var rawMachine = struct({
  id: filled,
  name: text,
  state: filled,
  region: text,
  version: optionalText,
  instance_id: optionalText,
  host_status: optionalText,
  private_ip: optionalText,
  created_at: optionalText,
  updated_at: optionalText,
  cordoned: optionalFlag,
  config,
  incomplete_config: config,
  image_ref: optional(struct({ digest: optionalText })),
  events: optional(events),
  checks: optional(array(check)),
  nonce: optionalText
});
var mayBePartial = (raw) => !isHostOk(raw) || Boolean(raw.incomplete_config) || isGone(raw);
var hasConfig = ({ config: config2 }) => Boolean(config2?.image || config2?.containers?.length);
var machine = converted(
  rawMachine.check(
    refine((raw) => mayBePartial(raw) || hasConfig(raw), { path: ["config"] }),
    refine((raw) => mayBePartial(raw) || Boolean(raw.version || raw.instance_id), { path: ["version"] })
  ),
  (raw) => {
    const { incomplete_config, instance_id, host_status: _, ...rest } = raw;
    return {
      ...rest,
      version: raw.version || instance_id || "",
      config: raw.config ?? incomplete_config ?? {},
      reachable: Boolean(raw.config) && isHostOk(raw),
      events: raw.events ?? [],
      checks: (raw.checks ?? []).filter(({ name }) => !name.startsWith("bg_deployments_compat"))
    };
  }
);
var machines = goList(machine);
var versions = goList(struct({ version: filled, user_config: config }));
var bareLease = struct({ nonce: filled, version: optionalText });
var lease = union([converted(object({ data: bareLease }), ({ data }) => data), bareLease]);
var logLine = struct({
  id: optionalText,
  attributes: struct({ timestamp: optionalText, message: optionalText, instance: optionalText, region: optionalText })
});
var logPage = converted(
  struct({ data: optional(array(logLine)), meta: optional(struct({ next_token: optionalText })) }),
  ({ data = [], meta }) => ({
    lines: data.map(({ id, attributes }) => ({ id, ...attributes })),
    next: meta?.next_token
  })
);
var orgMachine = struct({
  app_name: filled,
  state: optionalText,
  config: optional(struct({ metadata: optional(record(text, text)) }))
});
var orgMachines = object({
  machines: goList(orgMachine),
  next_cursor: nullish(text),
  error_regions: nullish(array(text))
});
var orgApps = object({ apps: goList(struct({ name: filled, machine_count: optionalNumber })) });
var app = struct({
  id: filled,
  name: filled,
  internal_numeric_id: optionalNumber,
  organization: optional(struct({ slug: optionalText, name: optionalText })),
  network: optionalText,
  status: optionalText,
  machine_count: optionalNumber,
  volume_count: optionalNumber
});
var volume = struct({
  id: filled,
  name: filled,
  region: filled,
  state: filled,
  size_gb: number(),
  encrypted: optionalFlag,
  fstype: optionalText,
  snapshot_retention: optionalNumber,
  auto_backup_enabled: optionalFlag,
  attached_machine_id: optionalText,
  host_status: optionalText,
  created_at: optionalText
});
var volumes = goList(volume);
var extendedVolume = struct({ volume: object({ id: filled }), needs_restart: optionalFlag });
var snapshot = struct({
  id: _default(text, ""),
  status: filled,
  created_at: optionalText
}).check(refine(({ id, status }) => id !== "" || status !== "created", { path: ["id"] }));
var snapshots = goList(snapshot);
var ip = struct({
  ip: filled,
  region: optionalText,
  shared: optionalFlag,
  egress: optionalFlag
});
var ips = object({ ips: goList(ip) });
var secret = struct({
  name: filled,
  digest: optionalText,
  created_at: optionalText,
  updated_at: optionalText
});
var secrets = object({ secrets: goList(secret) });
var writtenSecrets = struct({ version: optionalNumber, Version: optionalNumber });
var regionList = optional(
  array(
    struct({
      code: filled,
      name: optionalText,
      deprecated: optionalFlag,
      gateway_available: optionalFlag,
      mpg_available: optionalFlag
    })
  )
);
var regions = converted(
  struct({ Regions: regionList, regions: regionList, Nearest: optionalText, nearest: optionalText }).check(
    refine((raw) => Boolean(raw.Regions ?? raw.regions), { path: ["Regions"] })
  ),
  (raw) => ({ regions: raw.Regions ?? raw.regions ?? [], nearest: raw.nearest ?? raw.Nearest })
);
var tokens = object({ tokens: goList(struct({ org_slug: optionalText, apps: optional(array(text)) })) });

export {
  isGone,
  isOutgoing,
  isHostOk,
  events,
  machine,
  machines,
  versions,
  lease,
  logPage,
  orgMachines,
  orgApps,
  app,
  volume,
  volumes,
  extendedVolume,
  snapshots,
  ips,
  secrets,
  writtenSecrets,
  regions,
  tokens
};
