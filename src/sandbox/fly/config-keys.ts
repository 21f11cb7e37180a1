/** The keys that Fly knows in each object of a machine's config. It drops any other without a word. */

const PROCESS = 'cmd entrypoint env env_from exec secrets user'
const CHECK = 'grace_period headers interval method path port protocol timeout tls_server_name tls_skip_verify type'

/** By the end of the object's path, where `*` is a list index or a check's name. The first match counts. */
const KEYS: [RegExp, string][] = [
  [
    /^$/,
    'auto_destroy cache_disk checks containers disable_machine_autostart dns env files guest image init metadata metrics mounts processes restart rootfs schedule services size spot standbys statics stop_config volumes',
  ],
  [/^cache_(disk|drive)$/, 'size_mb'],
  [/^checks\.\*$/, `kind ${CHECK}`],
  [/^containers\.\*$/, `depends_on files healthchecks image mounts name restart stop ${PROCESS}`],
  [/^containers\.\*\.mounts\.\*$/, 'name path'],
  [/\.depends_on\.\*$/, 'condition name'],
  [/\.env_from\.\*$/, 'env_var field_ref'],
  [/\.secrets\.\*$/, 'env_var name'],
  [/files\.\*$/, 'guest_path image_config mode raw_value secret_name'],
  [
    /\.healthchecks\.\*$/,
    'exec failure_threshold grace_period http interval kind name success_threshold tcp timeout unhealthy',
  ],
  [/\.healthchecks\.\*\.exec$/, 'command'],
  [/\.healthchecks\.\*\.http$/, 'headers method path port scheme tls_server_name tls_skip_verify'],
  [/\.healthchecks\.\*\.tcp$/, 'port'],
  [/\.headers\.\*$/, 'name values'],
  [/restart$/, 'max_retries policy'],
  [/(^stop_config|\.stop)$/, 'signal timeout'],
  [/^dns$/, 'dns_forward_rules hostname hostname_fqdn nameservers options searches skip_registration'],
  [/^dns\.dns_forward_rules\.\*$/, 'addr basename'],
  [/^dns\.options\.\*$/, 'name value'],
  [/^guest$/, 'cpu_kind cpus gpu_kind gpus host_dedication_id kernel_args max_memory_mb memory_mb persist_rootfs'],
  [/^init$/, 'cmd entrypoint exec kernel_args swap_size_mb tty'],
  [/^metrics$/, 'https path port'],
  [/^mounts\.\*$/, 'add_size_gb encrypted extend_threshold_percent name path size_gb size_gb_limit volume'],
  [/^processes\.\*$/, `ignore_app_secrets ${PROCESS}`],
  [/^rootfs$/, 'persist size_gb'],
  [
    /^services\.\*$/,
    'autostart autostop checks concurrency force_instance_description force_instance_key internal_port min_machines_running ports protocol',
  ],
  [/^services\.\*\.checks\.\*$/, CHECK],
  [/\.concurrency$/, 'hard_limit soft_limit type'],
  [/\.ports\.\*$/, 'end_port force_https handlers http_options port proxy_proto_options start_port tls_options'],
  [/\.http_options$/, 'compress h2_backend headers_read_timeout idle_timeout replay_cache response'],
  [/\.replay_cache\.\*$/, 'allow_bypass name path_prefix ttl_seconds type'],
  [/\.http_options\.response$/, 'headers pristine'],
  [/\.proxy_proto_options$/, 'version'],
  [/\.tls_options$/, 'alpn default_self_signed versions'],
  [/^spot$/, 'max_price_fraction'],
  [/^statics\.\*$/, 'guest_path index_document tigris_bucket url_prefix'],
  [/^volumes\.\*$/, 'image name temp_dir'],
  [/\.temp_dir$/, 'size_mb storage_type'],
]

/** `undefined` for an object whose keys are the user's own, such as `checks`. */
export function knownKeys(path: string, isOlder: boolean): string[] | undefined {
  const keys = KEYS.find(([pattern]) => pattern.test(path))?.[1]
  return (isOlder ? keys?.replace('cache_disk', 'cache_drive') : keys)?.split(' ')
}
